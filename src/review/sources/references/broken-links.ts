import type { Place } from '../../../codebase/place.js'
import { placeOfUse } from '../../../codebase/wiring.js'
import type { FileChange } from '../../../git/diff.js'
import type {
  Fault,
  Link
} from '../../../languages/infrastructure/links/link.js'
import { groupBy } from '../../../support/collections.js'
import type { Change } from '../../change/change.js'
import { isRun, type Breakage } from './breakage.js'
import { cluesTo } from './clues.js'
import { isGoneForGood } from './handover.js'

const PROBLEMS: Record<Fault, string> = {
  missing: 'is not in the repository',
  'missing-part': 'is not in the repository',
  'not-passed': 'has no default, and is not passed',
  elsewhere: 'is only in another namespace',
  unlisted: 'is in a manifest that no kustomization lists'
}

/** The uses in infrastructure files that work no longer, or that are new and do not work. */
export function brokenLinks(change: Change): Breakage[] {
  const now = change.head.structure.links()
  const faulty = now
    .all()
    .filter(({ fault, path }) => fault && isRun(change.head, path))
  if (faulty.length === 0) return []
  const then = change.base.structure.links()
  const before = groupBy(then.all(), ({ name }) => name)
  return faulty.flatMap((link): Breakage[] => {
    const {
      path,
      line,
      name,
      part,
      within,
      need,
      fault = 'missing',
      repository
    } = link
    const oldPath = change.file(path)?.oldPath ?? path
    // The use of a missing object no longer says which key it wanted.
    const namesakes = (before.get(name) ?? []).filter(
      (old) => part === undefined || old.part === part
    )
    const own = namesakes.filter((old) => old.path === oldPath)
    // Breakage that is older than the change is not its doing, wherever the use has moved.
    const isSameUse = (old: Link): boolean =>
      old.within === within || (old.path === oldPath && oldPath !== path)
    if (namesakes.some((old) => old.fault && isSameUse(old))) return []
    const worked = [
      ...own,
      ...namesakes.filter((old) => old.within === within)
    ].find((old) => !old.fault)
    if (!worked && need === 'optional') return []
    const isElsewhere =
      repository &&
      (repository.isPinned ||
        !(now.isLikelyOwn(repository) || then.isLikelyOwn(repository)))
    if (isElsewhere) return []
    const origin = worked && own.length > 0 ? originOf(change, worked) : null
    const isCertain =
      need === 'required' ||
      (worked !== undefined &&
        (need === 'owned' ||
          (need === 'expected' && isGoneForGood(change, link, worked))))
    return [
      {
        subject: part ? `\`${part}\` of \`${name}\`` : `\`${name}\``,
        within,
        use: { path, line },
        origin,
        demand: fault === 'not-passed' ? link.targets[0] : undefined,
        problem: PROBLEMS[fault],
        isCertain,
        ...(!isCertain && { clues: cluesTo(now, link, worked) }),
        ...(link.kind === 'path' && { expectedAt: within })
      }
    ]
  })
}

/** Where the change takes a target away: in its own file, or else on the line that listed that file. */
function originOf(change: Change, { targets }: Link): Place | null {
  const fileAt = (path: string): FileChange | undefined =>
    change.files.find(({ oldPath }) => oldPath === path)
  const own = targets.find(({ path }) => fileAt(path))
  if (own) return own
  const chain = new Set(targets.map(({ path }) => path))
  for (const listed of chain) {
    for (const link of change.base.structure.links().to(listed)) {
      if (link.kind !== 'path') continue
      const isRemoved = fileAt(link.path)
        ?.hunks.flat()
        .some(
          ({ kind, oldLine }) => kind === 'removed' && oldLine === link.line
        )
      if (isRemoved) return placeOfUse(link)
      chain.add(link.path)
    }
  }
  return null
}
