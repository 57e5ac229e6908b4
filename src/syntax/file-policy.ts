import ignore from 'ignore'
import type { TreeFile } from '../git/snapshot.js'
import { readLinguistAttributes } from './attributes.js'
import {
  BINARY_FILE,
  GENERATED_FILE,
  KEY_FILE,
  KEY_TEMPLATE,
  LOCK_FILE,
  MINIFIED_FILE,
  VENDORED_FOLDER
} from './file-kinds.js'
import { extensionOf, fileNameOf, isDocPath } from './paths.js'

export const MAX_FILE_BYTES = 2 * 1024 * 1024
export const MAX_LINE_LENGTH = 100_000

/** People seldom write a line of code this long. */
const MINIFIED_LINE_LENGTH = 1000

/** Generators sign their work in a comment at the top. */
const HEADER_LENGTH = 1500
const GENERATED_MARK =
  /^[ \t]*(\/\/|\/?\*|#|<!--|--|;|""")[^\w\n]{0,8}(@generated\b|<auto-?generated|(this (file|code) (is|was|has been) |code )?(auto(matically)?[- ]?)?generated\b.{0,200}\bdo not (edit|modify)|this (file|code) (is|was|has been) (auto(matically)?[- ]?generated|generated (automatically|by))\b)/im

const REASONS = {
  ignored: 'matches an ignore pattern',
  lock: 'lock file',
  key: 'key or credentials file',
  vendored: 'vendored',
  generated: 'generated',
  minified: 'minified',
  binary: 'binary',
  lfs: 'Git LFS pointer',
  symlink: 'symbolic link',
  submodule: 'submodule',
  'too-large': `larger than ${MAX_FILE_BYTES / 1024 / 1024} MiB`,
  missing: 'missing from this clone'
}

export interface Skip {
  kind: keyof typeof REASONS
  reason: string
}

/** Decides which files are left out of the index and the review, and says why. */
export interface FilePolicy {
  skipByPath(file: Pick<TreeFile, 'path' | 'type' | 'size'>): Skip | null
  /** For a file that passed by its path. Null text means binary. */
  skipByContent(path: string, text: string | null): Skip | null
}

export function policyFilesIn(paths: Iterable<string>): string[] {
  return [...paths].filter((path) => fileNameOf(path) === '.gitattributes')
}

/**
 * `ignorePatterns` follow .gitignore. `linguist-generated` and `linguist-vendored`
 * overrule the guesses both ways, but nothing lets a key file in.
 */
export function createFilePolicy(
  attributeFiles: ReadonlyMap<string, string>,
  ignorePatterns: readonly string[]
): FilePolicy {
  const attribute = readLinguistAttributes(attributeFiles)
  const ignored = ignore({ allowRelativePaths: true, ignorecase: false }).add(
    ignorePatterns.map((pattern) => pattern.replace(/^(!?)\.\//, '$1/'))
  )
  return {
    skipByPath({ path, type, size }) {
      if (ignored.ignores(path)) return skip('ignored')
      if (type !== 'file') return skip(type)
      if (KEY_FILE.test(path) && !KEY_TEMPLATE.test(path)) return skip('key')
      const vendored = attribute(path, 'linguist-vendored')
      const generated = attribute(path, 'linguist-generated')
      if (vendored ?? VENDORED_FOLDER.test(path)) return skip('vendored')
      if (generated !== false && LOCK_FILE.test(path)) return skip('lock')
      if (generated ?? GENERATED_FILE.test(path)) return skip('generated')
      if (generated !== false && MINIFIED_FILE.test(path))
        return skip('minified')
      if (size === null) return skip('missing')
      if (size <= MAX_FILE_BYTES) return null
      // Content decides what is binary, except where it is too large to read.
      return skip(BINARY_FILE.test(path) ? 'binary' : 'too-large')
    },

    skipByContent(path, text) {
      if (text === null) return skip('binary')
      if (text.startsWith('version https://git-lfs.github.com/spec/')) {
        return skip('lfs')
      }
      // A notebook's long lines are its outputs, which no chunk holds.
      if (extensionOf(path) === 'ipynb' && /^\s*"source": ?\[$/m.test(text)) {
        return null
      }
      const { longest, inLongLines } = measureLines(text)
      if (attribute(path, 'linguist-generated') !== false) {
        if (GENERATED_MARK.test(text.slice(0, HEADER_LENGTH))) {
          return skip('generated')
        }
        if (inLongLines > text.length * 0.8 && !isDocPath(path)) {
          return skip('minified')
        }
      }
      if (longest <= MAX_LINE_LENGTH) return null
      const limit = MAX_LINE_LENGTH.toLocaleString('en-US')
      return {
        kind: 'too-large',
        reason: `has a line over ${limit} characters`
      }
    }
  }
}

function skip(kind: Skip['kind']): Skip {
  return { kind, reason: REASONS[kind] }
}

function measureLines(text: string): { longest: number; inLongLines: number } {
  let longest = 0
  let inLongLines = 0
  for (let start = 0; start < text.length;) {
    const newline = text.indexOf('\n', start)
    const length = (newline < 0 ? text.length : newline) - start
    longest = Math.max(longest, length)
    if (length > MINIFIED_LINE_LENGTH) inLongLines += length
    start += length + 1
  }
  return { longest, inLongLines }
}
