import { writtenName, type WrittenName } from './mention.js'

/** Longer lines are data, such as an encoded image. */
const MAX_LINE_LENGTH = 2000

const URL = /\b[a-z]{2,10}:\/\/[^\s<>"'`)\]]+/g
const FLAG = /(?<![\w-])--[a-zA-Z][\w-]*\w/g
const PATH =
  /(?<![\w/.@$~:{}<>*\\-])(?:\.{1,2}\/)*(?:[\w.-]+\/)+[\w.-]*(?![\w./*{<$-])/g
const FILE_NAME = /^[\w.-]*\w\.[a-z]{1,5}$/
const TOKEN =
  /(?<joint>\??\.|::|->|(?<=\w)[#\\])?(?<![\w$])\$?(?<word>[A-Za-z_]\w*)(?<suffix>-\w[\w-]*)?|[()]/g
/** `camelCase`, `HTTPError`, `snake_case`, or a numbered code such as `ERR042`. */
const SHAPED_LIKE_CODE =
  /[a-z\d][A-Z]|[A-Z]{2}([a-z]{2}|\d{3})|[A-Za-z\d]_[A-Za-z\d]/
/** A file on a moving branch. One at a tag or a commit stays where it is. */
const BRANCH_URL =
  /^https?:\/\/(?:(?:github|gitlab)\.com\/[^/]+\/([^/]+)\/(?:-\/)?(?:blob|tree|raw|edit)|raw\.githubusercontent\.com\/[^/]+\/([^/]+))\/(?:refs\/heads\/)?(?:main|master|trunk|develop|dev|HEAD)\/(.+)/
const LAUNCHER =
  /^(sudo|time|env|npx|bunx|uvx|exec|run|bundle|poetry|uv|pipx|python3?|node|php|ruby|bash|sh|-m)$/

/** Reads code a line at a time, and remembers the calls that are still open. */
export class CodeScanner {
  private readonly callees: (WrittenName | undefined)[] = []
  private continuedCommand: string | null = null

  constructor(private readonly isListing = false) {}

  scan(line: string): WrittenName[] {
    if (line.length > MAX_LINE_LENGTH) return []
    const code = line.replace(URL, ' ')
    return [
      ...urlsIn(line),
      ...pathsIn(code),
      ...this.flagsIn(code),
      ...this.namesIn(code.replace(PATH, ' ').replace(FLAG, ' '))
    ]
  }

  private flagsIn(line: string): WrittenName[] {
    const commands = line.split(/ \| |&&|; |\$\(/)
    return commands.flatMap((text, index) => {
      const command =
        (index === 0 ? this.continuedCommand : null) ?? commandOf(text)
      if (index === commands.length - 1) {
        this.continuedCommand = line.endsWith('\\') ? command : null
      }
      return [...text.matchAll(FLAG)].map(([flag]) =>
        writtenName(flag, 'flag', { qualifier: command })
      )
    })
  }

  private namesIn(code: string): WrittenName[] {
    const names: WrittenName[] = []
    let endOfLastName = -1
    for (const match of code.matchAll(TOKEN)) {
      const { joint, word, suffix } = match.groups ?? {}
      const adjacent = match.index === endOfLastName ? names.at(-1) : undefined
      if (match[0] === '(') this.callees.push(adjacent)
      else if (match[0] === ')') this.callees.pop()
      else if (word && !suffix) {
        endOfLastName = match.index + match[0].length
        const rest = code.slice(endOfLastName, endOfLastName + 3)
        const found = joint
          ? writtenName(word, 'member', {
              qualifier:
                adjacent?.name ??
                (this.isListing || /[)\]]/.test(code.charAt(match.index - 1))
                  ? ''
                  : null),
              root: adjacent?.root ?? word
            })
          : this.bareName(word, code.slice(0, match.index), rest)
        found.isCall = rest.startsWith('(')
        names.push(found)
      }
    }
    return names
  }

  private bareName(word: string, before: string, rest: string): WrittenName {
    const callee = this.callees.at(-1)
    const opensArgument = /^$|[(,{]$/.test(before.trimEnd().slice(-1))
    return callee && opensArgument && /^( ?=[^=>]|:[^:])/.test(rest)
      ? writtenName(word, 'argument', {
          qualifier: callee.name,
          root: callee.root
        })
      : writtenName(word, 'name')
  }
}

export function namesInSpan(text: string): WrittenName[] {
  const opening = /^(?:class |def |function |func |fn )?\W*(\w*)/.exec(
    text
  )?.[1]
  const names = new CodeScanner()
    .scan(text)
    .map((found) => ({ ...found, opensSpan: found.root === opening }))
  return FILE_NAME.test(text) ? [writtenName(text, 'path'), ...names] : names
}

/** Prose yields only what no ordinary word looks like. */
export function namesInProse(text: string): WrittenName[] {
  if (!SHAPED_LIKE_CODE.test(text) && !/--|\/|\w\(/.test(text)) return []
  return new CodeScanner()
    .scan(text)
    .filter(({ name, form, isCall }) => {
      if (form === 'flag') return true
      if (form === 'path') return /\.\w+$/.test(name)
      return SHAPED_LIKE_CODE.test(name) || (isCall && form === 'member')
    })
    .map((found) =>
      found.form === 'flag' ? { ...found, qualifier: null } : found
    )
}

export function namesInLink(target: string): WrittenName[] {
  const address = decoded(target.replace(/[#?].*/, ''))
  if (!/^([a-z][\w+.-]*:|\/\/)/i.test(address)) {
    return /^[^{}<>$*\n]*\w/.test(address) ? [writtenName(address, 'path')] : []
  }
  const [, repository, rawRepository, path] = BRANCH_URL.exec(address) ?? []
  return path
    ? [
        writtenName(path, 'path', {
          qualifier: repository ?? rawRepository ?? null
        })
      ]
    : []
}

function urlsIn(line: string): WrittenName[] {
  return [...line.matchAll(URL)].flatMap(([url]) =>
    namesInLink(url.replace(/[.,;:]+$/, ''))
  )
}

function pathsIn(code: string): WrittenName[] {
  return [...code.matchAll(PATH)].map(([path]) =>
    writtenName(path.replace(/(?<=\w)\.+$/, ''), 'path')
  )
}

/** The program that a command line runs, or null if the line is no command. */
function commandOf(text: string): string | null {
  const words = text.replace(/^\s*(\S*[$>%] )?/, '').split(/\s+/)
  const program = words.find(
    (word) => !LAUNCHER.test(word) && !/^\w+=/.test(word)
  )
  return (
    /^[\w./@-]*?([a-zA-Z][\w-]*)(?:\.\w+)?$/.exec(
      program?.startsWith('-') ? '' : (program ?? '').slice(0, 100)
    )?.[1] ?? null
  )
}

export function decoded(address: string): string {
  try {
    return decodeURIComponent(address)
  } catch {
    return address
  }
}
