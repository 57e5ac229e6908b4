import { memoized } from './memo.js'

const DOC_EXTENSIONS = new Set('md markdown mdx rst adoc asciidoc'.split(' '))

/** `.txt` files that programs read. */
const DATA_TEXT =
  /(^|\/)([^/]*(requirements|constraints)[^/]*|CMakeLists|CMakeCache|conanfile|meson_options|robots|ads|runtime|version|SOURCES|top_level|entry_points|[^/]*(word|allow|block|deny)list[^/]*|PublicAPI\.\w+)\.txt$|(^|\/)(requirements|templates|static)\//i

const TEST_FOLDER =
  /(^|\/)(tests?|specs?|e2e|testdata|test[-_]data|fixtures?|__(tests|mocks|fixtures|snapshots)__|[^/]+\.(unit|integration)?tests?)\//i

const TEST_FILE =
  /(^|\/)(test_[^/]+|tests?\.\w+|conftest\.py)$|[._-](test|spec|test-d|tst|unittest)\.\w+$|[a-z\d]Tests?\.(java|kt|cs|php|swift|scala)$|\.bats$/

export function isDocPath(path: string): boolean {
  const extension = extensionOf(path)
  if (extension !== 'txt') return DOC_EXTENSIONS.has(extension)
  return !DATA_TEXT.test(path) && !isTestPath(path)
}

/** Tests, and the fixtures and helpers that live with them. */
export const isTestPath = memoized((path: string): boolean => {
  if (TEST_FOLDER.test(path) && !isSpecificationProse(path)) return true
  return TEST_FILE.test(path) && !DOC_EXTENSIONS.has(extensionOf(path))
})

/** Neither a test nor a doc. */
export function isProduct(path: string): boolean {
  return !isTestPath(path) && !isDocPath(path)
}

function isSpecificationProse(path: string): boolean {
  return /(^|\/)specs?\//i.test(path) && DOC_EXTENSIONS.has(extensionOf(path))
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** The root folder is the empty string. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

/** The folders that hold a path, from its own up to the root. */
export function foldersAbove(path: string): string[] {
  const folder = folderOf(path)
  return folder ? [folder, ...foldersAbove(folder)] : ['']
}

/** In lower case and without the dot; empty for `Makefile` and `.env`. */
export function extensionOf(path: string): string {
  const name = fileNameOf(path)
  const dot = name.lastIndexOf('.')
  return dot > 0 ? name.slice(dot + 1).toLowerCase() : ''
}
