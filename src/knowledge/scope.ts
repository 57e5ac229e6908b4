import picomatch from 'picomatch'
import { oncePer } from '../support/memo.js'

/** Globs from the repository's root. None means every file; a leading `!` excludes. */
export type Scope = readonly string[]

const matcherOf = oncePer(matcherFor)

/** The files under a folder, narrowed by globs that are relative to it. */
export function scopeUnder(folder: string, globs: Scope = []): Scope {
  if (folder === '') return globs
  const root = literalGlob(folder)
  const within = globs.map((glob) => {
    const sign = glob.startsWith('!') ? '!' : ''
    const pattern = glob.slice(sign.length)
    // People also write the globs of a nested file from the repository's root.
    if (pattern.startsWith(`${folder}/`)) return glob
    return `${sign}${root}/${anchored(pattern)}`
  })
  return within.every(excludes) ? [`${root}/**`, ...within] : within
}

export function scopeOfFiles(paths: readonly string[]): Scope {
  return paths.map((path) =>
    literalGlob(path.includes('/') ? path : `/${path}`)
  )
}

/** A glob for this path alone, even if it holds brackets as `app/[id]` does. */
function literalGlob(path: string): string {
  return path.replace(/[\\*?[\]{}()!+@|]/g, '\\$&')
}

export function covers(scope: Scope, path: string): boolean {
  return matcherOf(scope)(path)
}

export function isRepositoryWide(scope: Scope): boolean {
  return scope.every((glob) => excludes(glob) || /^[*/]+$/.test(glob))
}

function matcherFor(scope: Scope): (path: string) => boolean {
  const wanted = scope.filter((glob) => !excludes(glob))
  const isWanted = wanted.length === 0 ? () => true : anyOf(wanted)
  const isExcluded = anyOf(scope.filter(excludes).map((glob) => glob.slice(1)))
  return (path) => isWanted(path) && !isExcluded(path)
}

/** A glob that names a folder covers all that is in it. */
function anyOf(globs: Scope): (path: string) => boolean {
  const patterns = globs
    .map(anchored)
    .flatMap((glob) => (glob.endsWith('*') ? [glob] : [glob, `${glob}/**`]))
  const matches = picomatch(patterns, { dot: true })
  return (path) => matches(path)
}

/** As in `.gitignore`, a pattern with no slash before its end matches at any depth. */
function anchored(glob: string): string {
  const pattern = glob.replace(/\/$/, '')
  const fromRoot = pattern.includes('/')
    ? pattern.replace(/^\.?\//, '')
    : `**/${pattern}`
  return /^(\*\*\/)?\.?$/.test(fromRoot) ? '**' : fromRoot
}

function excludes(glob: string): boolean {
  return glob.startsWith('!')
}
