import { execFileSync } from 'node:child_process'
import {
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  writeFileSync
} from 'node:fs'
import { devNull, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { Git } from '../src/git/git.js'

/** Path to content; null deletes the file. */
export type Files = Record<string, string | Buffer | null>

export interface CommitOptions {
  /** A name; the address is derived from it. */
  author?: string
  /** Anything that git reads as a date. Defaults to a day after the last commit. */
  date?: string
}

const DAY = 86_400_000
/** One process for the test to start, which costs it more than both commands. */
const COMMIT_ALL = `git add --all &&
  exec git -c core.abbrev=no -c maintenance.auto=false commit --allow-empty -m "$1"`

/** Keeps the developer's own git settings and keys out of the tests. */
export const cleanEnv = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1'
}

/** A directory that is removed when the current test ends. */
export function temporaryDirectory() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'patina-test-')))
  onTestFinished(() => rmSync(path, { recursive: true, force: true }))
  return path
}

/** A real git repository on branch `main`, with repeatable dates and hashes. */
export class Repository {
  private clock = Date.UTC(2024, 0, 1)

  constructor(readonly path = temporaryDirectory()) {
    this.git('init', '--quiet', '--template=', '--initial-branch=main')
  }

  git(...args: string[]) {
    return this.runAs({}, 'git', args)
  }

  write(files: Files) {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.path, name)
      if (content === null) {
        rmSync(path, { recursive: true })
      } else {
        mkdirSync(dirname(path), { recursive: true })
        writeFileSync(path, content)
      }
    }
  }

  /** Writes the files, commits everything and returns the hash. */
  commit(message: string, files: Files = {}, options: CommitOptions = {}) {
    this.write(files)
    this.clock = options.date ? Date.parse(options.date) : this.clock + DAY
    // The hash is read from git's report, which saves a process.
    const report = this.runAs(options, 'sh', ['-c', COMMIT_ALL, 'sh', message])
    return /([0-9a-f]{40,})\]/.exec(report)![1]
  }

  /** Creates a branch and switches to it. */
  branch(name: string, from = 'HEAD') {
    this.git('switch', '--quiet', '--create', name, from)
  }

  head() {
    return this.git('rev-parse', 'HEAD')
  }

  open() {
    return Git.open(this.path, { env: cleanEnv })
  }

  private runAs(
    { author = 'Author A', date }: CommitOptions,
    program: string,
    args: string[]
  ) {
    const email = `${author.toLowerCase().replace(/\W+/g, '.')}@example.test`
    const when = date ?? new Date(this.clock).toISOString()
    const identity = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
      [`GIT_${role}_NAME`, author],
      [`GIT_${role}_EMAIL`, email],
      [`GIT_${role}_DATE`, when]
    ])
    return execFileSync(program, args, {
      cwd: this.path,
      env: { ...cleanEnv, ...Object.fromEntries(identity) },
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity
    }).replace(/\n$/, '')
  }
}
