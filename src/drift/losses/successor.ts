import { distance } from 'fastest-levenshtein'
import { uniqueBy } from '../../support/collections.js'
import { splitIdentifier } from '../../support/identifiers.js'
import type { CurrentCode } from '../source/current-code.js'
import type { Declaration, SourceFile } from '../source/declarations.js'
import { captures } from '../source/spelling.js'
import type { FormerDeclaration } from './loss.js'

const ADVICE =
  /\b(?:use|renamed to|replaced (?:by|with)|in favou?r of) (?:the )?(?:\{@link |:\w+:)?[`'"[~#]*(?:\w+(?:\.|::|#))*(-{0,2}\w[\w-]*)/gi
const ADVICE_LINES = 6
/** A near-identical name is enough, and so are any two lesser signs. */
const WEIGHTS = { name: 0.8, line: 0.35, body: 0.3 }
const MIN_LIKENESS = 0.6
const BODY_LINES = 2

/** The name that took a dead one's place, if the removal shows one and it still lives. */
export async function successorOf(
  { removal, declaration }: FormerDeclaration,
  current: CurrentCode
): Promise<string | null> {
  const [before, after] = await Promise.all([removal.before(), removal.after()])
  if (!before || !after) return null
  const peersIn = async (file: SourceFile): Promise<Declaration[]> => {
    const all =
      declaration.kind === 'flag' ? file.flags() : await file.declarations()
    return all.filter(
      ({ kind, owner }) =>
        kind === declaration.kind && owner === declaration.owner
    )
  }
  const [old, fresh] = [await peersIn(before), await peersIn(after)]
  const survivors = fresh.filter(({ name }) => name !== declaration.name)
  const added = without(survivors, old)
  const dropped = without(old, fresh)
  const name =
    advised(declaration, before, survivors) ??
    renamed(declaration, before, after, added, dropped)
  if (name === null) return null
  const lives =
    declaration.kind === 'flag'
      ? (await current.read(after.path))
          ?.flags()
          .some((flag) => flag.name === name)
      : await current.holds(name)
  return lives ? name : null
}

function without(
  declarations: Declaration[],
  others: Declaration[]
): Declaration[] {
  const names = new Set(others.map(({ name }) => name))
  return uniqueBy(
    declarations.filter(({ name }) => !names.has(name)),
    ({ name }) => name
  )
}

/** What a deprecation notice told people to use. */
function advised(
  { name, line }: Declaration,
  before: SourceFile,
  survivors: Declaration[]
): string | null {
  const lines = before.text.split('\n')
  const notices = [
    ...lines.filter((text) => text.includes(name) && /deprecat/i.test(text)),
    lines.slice(Math.max(0, line - ADVICE_LINES), line + ADVICE_LINES).join(' ')
  ].filter((text) => /deprecat|obsolete/i.test(text))
  const advice = notices.flatMap((text) => captures(text, ADVICE))
  return (
    advice.find((successor) =>
      survivors.some((survivor) => survivor.name === successor)
    ) ?? null
  )
}

/** The new peer that is most like the dead name, if that is also the dead name most like it. */
function renamed(
  dead: Declaration,
  before: SourceFile,
  after: SourceFile,
  added: Declaration[],
  dropped: Declaration[]
): string | null {
  const [oldLines, newLines] = [before.code.split('\n'), after.code.split('\n')]
  const likeness = (old: Declaration, fresh: Declaration): number => {
    const [line, ...body] = opening(oldLines, old)
    const [newLine, ...newBody] = opening(newLines, fresh)
    return (
      WEIGHTS.name * nameLikeness(old.name, fresh.name) +
      (line === newLine ? WEIGHTS.line : 0) +
      (body.join() === newBody.join() ? WEIGHTS.body : 0)
    )
  }

  const [best, second] = added
    .map((fresh) => ({ fresh, score: likeness(dead, fresh) }))
    .sort((a, b) => b.score - a.score)
  if (!best || best.score < MIN_LIKENESS || best.score === second?.score)
    return null
  return dropped.some((other) => likeness(other, best.fresh) > best.score)
    ? null
    : best.fresh.name
}

/** The first lines of a declaration, less its name. */
function opening(lines: string[], { name, line }: Declaration): string[] {
  const [first = '', ...body] = lines.slice(line - 1, line + BODY_LINES)
  return [first.replaceAll(name.replace(/^--/, ''), ''), ...body]
}

function nameLikeness(a: string, b: string): number {
  const [wordsOfA, wordsOfB] = [splitIdentifier(a), splitIdentifier(b)]
  const shared = wordsOfA.filter((word) => wordsOfB.includes(word)).length
  const spelling =
    1 -
    distance(a.toLowerCase(), b.toLowerCase()) / Math.max(a.length, b.length)
  return Math.max(
    shared / (wordsOfA.length + wordsOfB.length - shared),
    spelling > 0.75 ? spelling : 0
  )
}
