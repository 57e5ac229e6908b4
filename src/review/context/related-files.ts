import type { Catalog } from '../../catalog/catalog.js'
import type { IndexedChunk } from '../../catalog/indexed-file.js'
import { rangeOn } from '../../git/diff.js'
import { groupBy, sumBy, unique } from '../../support/collections.js'
import { oncePer } from '../../support/memo.js'
import { identifiersIn } from '../../syntax/identifiers.js'
import { editedText, type Change, type Edit } from '../change.js'
import { subjectOf } from '../units.js'
import type { Lead } from './lead.js'
import { familyOf } from './scope.js'

const MAX_RELATED_FILES = 15
const MAX_HUNKS_TRACED = 5
const MAX_NAMES_TRACED = 100

export interface RelatedFile {
  path: string
  /** Its strongest tie to the change. */
  reason: string
}

export interface Retrieved {
  usages: readonly Lead[]
  similar: readonly IndexedChunk[]
}

/** By path, from 0 to 1. */
type Strengths = Map<string, number>

interface Tie {
  weight: number
  reason: string
  strengths: Strengths
}

const filesBySubject = oncePer(({ files }: Catalog) =>
  groupBy(files.keys(), subjectOf)
)

/** The files most likely to need a matching change, by history, imports, names and text. */
export function relatedFiles(
  change: Change,
  edits: readonly Edit[],
  retrieved: Retrieved
): RelatedFile[] {
  const { ties, priorOf } = tiesOf(change, edits, retrieved)
  const pull = ({ weight, strengths }: Tie, path: string): number =>
    weight * (strengths.get(path) ?? 0)
  return unique(ties.flatMap(({ strengths }) => [...strengths.keys()]))
    .filter(
      (path) =>
        change.head.files.has(path) &&
        !edits.some(({ file }) => file.path === path)
    )
    .map((path) => ({
      path,
      score: priorOf(path) + sumBy(ties, (tie) => pull(tie, path))
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_RELATED_FILES)
    .map(({ path }) => {
      const [strongest] = ties.toSorted((a, b) => pull(b, path) - pull(a, path))
      return { path, reason: strongest?.reason ?? '' }
    })
}

/** `priorOf` says how likely a file is to change at all. The weights were fitted on older commits than docs/review.md reports on. */
function tiesOf(
  change: Change,
  edits: readonly Edit[],
  { usages, similar }: Retrieved
): { ties: Tie[]; priorOf: (path: string) => number } {
  const { base, head } = change
  const paths = edits.map(({ file }) => file.path)
  const relative = (shares: Strengths[]): Strengths => {
    const total = new Map<string, number>()
    for (const [path, share] of shares.flatMap((one) => [...one])) {
      if (!paths.includes(path)) total.set(path, (total.get(path) ?? 0) + share)
    }
    const most = [...total.values()].reduce((a, b) => Math.max(a, b), 0)
    return new Map(
      [...total].map(([path, share]) => [path, Math.sqrt(share / most)])
    )
  }
  const byLines = edits.flatMap(({ file, hunks }) =>
    hunks
      .slice(0, MAX_HUNKS_TRACED)
      .flatMap((hunk) => rangeOn(hunk, 'LEFT') ?? [])
      .map((range) => base.timeline.affinities(file.oldPath, range))
  )
  const families = new Set(paths.map(familyOf))
  const kinship = (path: string): number =>
    families.has(familyOf(path)) ? 1 : familyOf(path) === '' ? 0 : 0.5
  const activity = relative([base.timeline.activity()])
  const ties = [
    {
      weight: 1.2,
      reason: 'often changed together',
      strengths: relative(
        edits.map(({ file }) => base.timeline.affinities(file.oldPath))
      )
    },
    {
      weight: 1.1,
      reason: 'changed with these lines before',
      strengths: relative(byLines)
    },
    {
      weight: 1.5,
      reason: 'uses the same rare names',
      strengths: relative(sharedNames(change, edits))
    },
    {
      weight: 2.4,
      reason: 'similar code',
      strengths: inOrder(similar.map(({ path }) => path))
    },
    {
      weight: 0.3,
      reason: 'uses the changed code',
      strengths: among(usages.map(({ path }) => path))
    },
    {
      weight: 1.8,
      reason: 'named alike',
      strengths: among(
        paths.flatMap((path) => filesBySubject(head).get(subjectOf(path)) ?? [])
      )
    }
  ]
  return {
    ties,
    priorOf: (path) => 2 * kinship(path) + 0.5 * (activity.get(path) ?? 0)
  }
}

/** For each name that the edits bring in or take out: the files that have it too. */
function sharedNames({ head }: Change, edits: readonly Edit[]): Strengths[] {
  const names = edits.flatMap(({ hunks }) => {
    const [added, removed] = [
      new Set(identifiersIn(editedText(hunks, 'added'))),
      new Set(identifiersIn(editedText(hunks, 'removed')))
    ]
    return [...removed, ...added].filter(
      (name) => added.has(name) !== removed.has(name)
    )
  })
  return unique(names)
    .slice(0, MAX_NAMES_TRACED)
    .map((name) => {
      const holders = unique(
        head.structure.referencesTo(name).map(({ path }) => path)
      )
      return new Map(holders.map((path) => [path, 1 / holders.length]))
    })
}

/** Being one of a few says more than being one of a hundred. */
function among(paths: readonly string[]): Strengths {
  const distinct = unique(paths)
  return new Map(distinct.map((path) => [path, 1 / Math.sqrt(distinct.length)]))
}

function inOrder(paths: readonly string[]): Strengths {
  return new Map(unique(paths).map((path, rank) => [path, 1 / (1 + rank / 4)]))
}
