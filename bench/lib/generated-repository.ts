import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'

const FUNCTIONS_PER_FILE = 4
/** Long enough that no two functions share a chunk. */
const LINES_PER_FUNCTION = 24
const FILES_PER_FOLDER = 20
const CHANGED_FILES = 20
const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((consonant) =>
  [...'aeiou'].map((vowel) => consonant + vowel)
)

/**
 * A TypeScript project with `size` commits and as many chunks on `main`, and a
 * branch `change` that edits 20 files. The same size gives the same repository.
 */
export async function generateRepository(directory: string, size: number) {
  execFileSync('git', ['init', '-q', '--initial-branch=main', directory])
  // Its delta chains run from old to new, unlike a clone's, which slows git itself at large sizes.
  const child = spawn('git', ['fast-import', '--quiet', '--depth=0'], {
    cwd: directory,
    stdio: ['pipe', 'inherit', 'inherit']
  })
  const [[code]] = await Promise.all([
    once(child, 'close'),
    pipeline(Readable.from(commits(size)), child.stdin)
  ])
  if (code !== 0) throw new Error('git fast-import failed')
}

function* commits(size: number) {
  let state = 1
  const random = () => (state = (state * 48_271) % 0x7fffffff) / 0x7fffffff
  const below = (limit: number) => Math.floor(random() * limit)
  // As in real code, a few words are everywhere and each folder has its own.
  const word = (file: number) => {
    const rank = Math.floor(2000 ** random())
    const topic = Math.floor(file / FILES_PER_FOLDER) + 1
    return spell(random() < 0.5 ? rank : topic * 2000 + (rank % 200))
  }
  const name = (file: number) =>
    word(file) + word(file).replace(/./, (first) => first.toUpperCase())
  const statement = (file: number) =>
    `  const ${name(file)} = await ${word(file)}.${name(file)}(${word(file)}, ${below(1000)})`

  const files: string[][] = []
  const create = () => {
    const file = files.length
    const imported = `../../../${pathOf(below(file))}.js`
    const lines = []
    for (let count = 0; count < FUNCTIONS_PER_FILE; count++) {
      lines.push(`export async function ${name(file)}${count}() {`)
      lines.push(`  await import('${imported}')`)
      for (let at = 0; at < LINES_PER_FUNCTION; at++)
        lines.push(statement(file))
      lines.push('}')
    }
    return files.push(lines) - 1
  }
  const edit = () => {
    const file = below(files.length)
    const start = 2 + below(FUNCTIONS_PER_FILE) * (LINES_PER_FUNCTION + 3)
    files[file][start + below(LINES_PER_FUNCTION)] = statement(file)
    return file
  }
  const data = (text: string) => `data ${text.length}\n${text}\n`
  const header = (branch: string, number: number) =>
    `commit refs/heads/${branch}\n` +
    `committer Author ${below(20)} <author@example.test> ${1.4e9 + number * 3600} +0000\n` +
    data(`${random() < 0.25 ? 'fix' : 'feat'}: change ${number}`)
  const modify = (file: number) =>
    `M 100644 inline ${pathOf(file)}.ts\n${data(`${files[file].join('\n')}\n`)}`

  for (let number = 0; number < size; number++) {
    const file = number % FUNCTIONS_PER_FILE === 0 ? create() : edit()
    yield header('main', number) + modify(file)
  }
  yield `${header('change', size)}from refs/heads/main\n`
  for (let count = 0; count < CHANGED_FILES; count++) yield modify(edit())
}

function pathOf(file: number) {
  const folder = Math.floor(file / FILES_PER_FOLDER)
  const area = Math.floor(folder / FILES_PER_FOLDER)
  return `src/${spell(area)}/${spell(folder)}/${spell(file)}`
}

function spell(number: number) {
  let word = ''
  for (let rest = number + SYLLABLES.length; rest > 0;) {
    word += SYLLABLES[rest % SYLLABLES.length]
    rest = Math.floor(rest / SYLLABLES.length)
  }
  return word
}
