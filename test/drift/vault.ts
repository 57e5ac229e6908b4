// Steps in the history of a small project, which the tests of false alarms vary.
import { lines } from './scenario.js'

export const declared = {
  'package.json': '{ "name": "vault" }\n',
  'a.ts': 'export function openVault() {}\n'
}
export const removed = { 'a.ts': 'export {}\n' }
export const documented = { ...declared, 'README.md': 'Call `openVault`.\n' }
export const safe = (header: string, ...members: string[]) =>
  lines(header, '    size = 1', ...members.map((line) => `    ${line}`))
export const flagged = {
  ...declared,
  'cli.js': "program.option('--dry-run')\n",
  'README.md': 'Pass `--dry-run`.\n'
}
