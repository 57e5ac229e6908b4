import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { cleanEnv, Repository } from '../../__fixtures__/repository.js'

type Tree = Map<string, string[]>

const choice = fc.noBias(fc.nat(999))

const step = fc.record({
  kind: fc.constantFrom(
    ...['edit', 'edit', 'edit', 'edit', 'merge', 'merge', 'merge'],
    ...['octopus', 'rename', 'revert', 'create', 'delete']
  ),
  choices: fc.array(choice, { minLength: 12, maxLength: 12 })
})

/** Plans for histories with branches, merges, renames and reverts. */
export const historyPlans = fc.array(step, { minLength: 25, maxLength: 40 })

type Plan = typeof historyPlans extends fc.Arbitrary<infer T> ? T : never

/** Plays a plan into a new repository. Commit `n` is the tip of branch `c<n>`. */
export function buildHistory(plan: Plan) {
  let serial = 0
  const fresh = (count: number) =>
    Array.from({ length: count }, () => `word${++serial} ${serial ** 3}`)
  const trees: Tree[] = [new Map([0, 1].map((n) => [`f${n}.js`, fresh(20)]))]
  const script = [commitScript(0, [], trees[0])]

  for (const { kind, choices } of plan) {
    let turn = 0
    const below = (limit: number) => choices[turn++ % choices.length] % limit
    const recent = () => Math.max(0, trees.length - 1 - below(4))
    const parentCount = { merge: 2, octopus: 3 }[kind] ?? 1
    const parents = [...new Set(Array.from({ length: parentCount }, recent))]
    const tree = new Map(trees[parents[0]])
    const [path, lines] = [...tree][below(tree.size)]
    const edited = () => {
      const once = (text: string[]) =>
        text.toSpliced(below(text.length + 1), below(3), ...fresh(below(3)))
      return once(once(lines))
    }

    if (kind === 'edit') tree.set(path, edited())
    if (kind === 'create') tree.set(`f${trees.length}n.js`, fresh(15))
    if (kind === 'delete' && tree.size > 1) tree.delete(path)
    if (kind === 'revert') tree.set(path, trees[recent()].get(path) ?? lines)
    if (kind === 'rename') {
      tree.delete(path)
      tree.set(`${path.split('.')[0]}.${trees.length}.js`, edited())
    }
    for (const parent of parents.slice(1)) {
      for (const [theirPath, theirs] of trees[parent]) {
        // A file keeps the start of its name through renames.
        const stem = `${theirPath.split('.')[0]}.`
        const ourPath = [...tree.keys()].find((name) => name.startsWith(stem))
        const ours = tree.get(ourPath ?? '') ?? theirs
        const cut = below(ours.length + 1)
        const mixed = [...ours.slice(0, cut), ...theirs.slice(cut)]
        tree.delete(ourPath ?? '')
        tree.set(
          below(2) ? theirPath : (ourPath ?? theirPath),
          [ours, theirs, mixed, [...mixed, ...fresh(1)]][below(4)]
        )
      }
    }
    script.push(commitScript(trees.length, parents, tree))
    trees.push(tree)
  }

  const repository = new Repository()
  execFileSync('git', ['fast-import', '--quiet'], {
    cwd: repository.path,
    env: cleanEnv,
    input: script.join('')
  })
  return { repository, trees }
}

function commitScript(index: number, parents: number[], tree: Tree) {
  const data = (text: string) => `data ${text.length}\n${text}\n`
  // Clocks disagree: a commit can be older than its parent.
  const time = 1_700_000_000 + (index - (index % 5 === 0 ? 3 : 0)) * 86_400
  const author = `Author ${'ABC'[index % 3]} <${index % 3}@example.test>`
  return [
    `commit refs/heads/c${index}\nmark :${index + 1}\n`,
    `committer ${author} ${time} +0000\n`,
    data(`${index % 4 ? 'Change' : 'Fix'} #${index}`),
    ...parents.map((parent, at) => `${at ? 'merge' : 'from'} :${parent + 1}\n`),
    'deleteall\n',
    ...[...tree].map(
      ([path, lines]) =>
        `M 644 inline ${path}\n${data(lines.map((line) => `${line}\n`).join(''))}`
    )
  ].join('')
}
