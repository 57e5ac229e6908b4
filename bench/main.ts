// npm run bench -- [NAME] ARGS…
// Without a name, the arguments are repositories for the history and index benchmarks.
import { existsSync } from 'node:fs'

const args = process.argv.slice(2)
const moduleOf = (name: string) => new URL(`${name}.ts`, import.meta.url)
const [first = ''] = args
const isNamed = /^[a-z-]+$/.test(first) && existsSync(moduleOf(first))

if (args.length === 0) {
  console.error('Usage: npm run bench -- [NAME] ARGS… (see CONTRIBUTING.md)')
  process.exit(2)
}
for (const name of isNamed ? [first] : ['history', 'index']) {
  const { run } = await import(moduleOf(name).href)
  await run(args.slice(isNamed ? 1 : 0))
}
