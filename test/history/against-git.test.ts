import fc from 'fast-check'
import { expect, it } from 'vitest'
import type { Timeline } from '../../src/history/timeline.js'
import { buildHistory, historyPlans } from './random-history.js'
import { span, timelineOf } from './timeline-of.js'

const runs = { seed: 3, numRuns: 15, endOnFailure: true }

it('finds the commits of git log -L and the lines of git blame', () =>
  fc.assert(
    fc.asyncProperty(historyPlans, async (plan) => {
      const { repository, trees } = buildHistory(plan)
      const at = `c${plan.length}`
      const { timeline, hashes } = await timelineOf(repository, { at })

      for (const [path, { length }] of trees[plan.length]) {
        if (length === 0) continue
        const blame = repository.git(
          ...['blame', '-sl', '--root', '--no-indent-heuristic', at, '--', path]
        )
        expect(
          timeline.blame(path, span(1, length))?.map((line) => line?.hash)
        ).toEqual(blame.match(/^\w+/gm))

        for (let start = 1; start <= length; start += 5) {
          const end = Math.min(start + (start % 7), length)
          const log = repository.git(
            ...['log', '-s', '--format=%H %P', `-L${start},${end}:${path}`, at]
          )
          const nonMerges = log.match(/^\w+(?= \w*$)/gm) ?? []
          expect(hashes(path, start, end)?.sort()).toEqual(nonMerges.sort())
          expect(hashes(path)).toEqual(expect.arrayContaining(nonMerges))
        }
      }
    }),
    runs
  ))

it('answers as a fresh ledger does, however the tip jumps about', () =>
  fc.assert(
    fc.asyncProperty(
      historyPlans,
      fc.array(fc.noBias(fc.nat(25)), { minLength: 3, maxLength: 3 }),
      async (plan, stops) => {
        const { repository, trees } = buildHistory(plan)
        const paths = [...new Set(trees.flatMap((tree) => [...tree.keys()]))]
        const answers = (timeline: Timeline) =>
          paths.map((path, index) => [
            timeline.history(path),
            timeline.history(path, span(3, 9)),
            timeline.companions(path),
            timeline.pathFate(path),
            timeline.removalsOf(`word${5 * index + 1}`)
          ])

        let previous
        for (const stop of [...stops, plan.length]) {
          const at = `c${stop}`
          const updated = await timelineOf(repository, { at, previous })
          const fresh = await timelineOf(repository, { at })
          const known = new Set(previous?.entries.map(({ hash }) => hash))

          expect(answers(updated.timeline)).toEqual(answers(fresh.timeline))
          expect(updated.scanned).toBe(
            fresh.ledger.entries.filter(({ hash }) => !known.has(hash)).length
          )
          previous = updated.ledger
        }
      }
    ),
    { ...runs, numRuns: 6 }
  ))
