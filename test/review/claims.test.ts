import { describe, expect, it } from 'vitest'
import { reply } from '../../__fixtures__/gateway.js'
import { claimSchema } from '../../src/review/sources/model/answer.js'
import {
  resolveSettings,
  type GivenSettings
} from '../../src/settings/resolve.js'
import {
  BUGGY_CART,
  claim,
  lines,
  priorOf,
  pullRequest,
  SHOP,
  verdicts
} from './setup.js'

const reasons = (list: { title: string; reason: string }[]) =>
  Object.fromEntries(list.map(({ title, reason }) => [title, reason]))

const ELSEWHERE = { path: 'src/tax.ts', quote: 'export const EXEMPT = 0' }

describe("a model's own words", () => {
  it.each([
    [{ severity: 'Blocker' }, { severity: 'critical' }],
    [{ severity: '🟠 major' }, { severity: 'high' }],
    [{ severity: 'minor (non-blocking)' }, { severity: 'low' }],
    [{ category: 'Race condition' }, { category: 'concurrency' }],
    [{ category: 'logic' }, { category: 'bug' }],
    [{ confidence: 9 }, { confidence: 90 }],
    [{ confidence: '0.9' }, { confidence: 90 }],
    [{ confidence: '4/5' }, { confidence: 80 }],
    [{ confidence: '85%' }, { confidence: 85 }],
    [{ confidence: 'High' }, { confidence: 85 }]
  ])('%j mean %j', (given, meant) => {
    expect(claimSchema.parse(claim(given))).toMatchObject(meant)
  })

  it.each([
    { severity: 'dire' },
    { severity: 'not critical' },
    { severity: 'Not a blocker' },
    { confidence: 'highly unlikely' },
    { confidence: 'uncertain' }
  ])('%j mean nothing plain', (given) => {
    expect(claimSchema.safeParse(claim(given)).success).toBe(false)
  })
})

describe('a claim', () => {
  it('ends as a finding, unsettled, preexisting or rejected, and is never lost', async () => {
    const pull = await pullRequest()
    pull.answer([
      claim({ line: 1, path: 'cart.ts' }),
      claim({ title: 'The total has tax rounded' }),
      claim({ title: 'Invented', quote: 'launchMissiles()' }),
      claim({ title: 'Shapeless', severity: 'dire' }),
      claim({ title: 'Made-up rule', category: 'rules' }),
      claim({ title: 'Unsure', confidence: 40 }),
      claim({ title: 'Untied', ...ELSEWHERE }),
      claim({
        title: 'Old hole',
        ...ELSEWHERE,
        severity: 'critical',
        preexisting: true
      }),
      claim({
        title: 'Old wart',
        ...ELSEWHERE,
        severity: 'low',
        preexisting: true
      }),
      claim({ title: 'Petty', severity: 'nit' })
    ])
    const { report } = await pull.review({ secondPass: false })
    expect(report.findings).toMatchObject([{ startLine: 6 }, { startLine: 6 }])
    expect(reasons(report.unsettled)).toEqual({
      Invented: 'its quote is not in the file',
      Shapeless: 'its severity is missing or not valid',
      'Made-up rule': 'it cites no rule of this project',
      Unsure: expect.stringContaining('below min-confidence'),
      Untied: expect.stringContaining('no visible tie')
    })
    expect(report.preexisting).toMatchObject([{ title: 'Old hole', line: 5 }])
    expect(Object.keys(reasons(report.rejected))).toEqual(['Old wart', 'Petty'])
    expect(report).toMatchObject({
      conclusion: 'neutral',
      verdict: '1 unsettled claim would block if true'
    })
  })

  it('that is unusable is asked about once, and counts when corrected', async () => {
    const pull = await pullRequest()
    const good = claim({ title: 'Rounding', body: 'Cents are lost.' })
    pull.gateway.onChat(({ user }) => ({
      findings: user.includes('could not be used')
        ? [good, claim()]
        : [good, claim({ quote: 'nowhere()' })]
    }))
    const { report } = await pull.review()
    expect(pull.gateway.chats).toHaveLength(2)
    expect(pull.gateway.chats[1].user).toContain('its quote is not in the file')
    expect([report.findings.length, report.unsettled]).toEqual([2, []])
  })

  it('that stays unusable is not kept as the review of its file', async () => {
    const pull = await pullRequest()
    pull.answer([claim({ quote: 'nowhere()', severity: 'critical' })])
    const first = await pull.review({ failOnIncomplete: true })
    expect(first.report.conclusion).toBe('failure')
    pull.answer([claim()])
    const { report } = await pull.review(
      {},
      { prior: { ...priorOf(first), unsettled: first.report.unsettled } }
    )
    expect(report).toMatchObject({
      findings: [{ startLine: 6 }],
      unsettled: []
    })
  })

  it('outside the diff names the changed line that causes it', async () => {
    const pull = await pullRequest(
      { 'src/cart.ts': BUGGY_CART, 'limits.ini': 'other = 1\n' },
      {
        ...SHOP,
        'limits.ini': 'other = 1\nmax_cart_size = 9\n',
        'run.sh': lines('get max_cart_size')
      }
    )
    pull.answer([
      claim({ path: 'run.sh', quote: 'get max_cart_size' }),
      claim({ path: 'src/checkout.ts', quote: 'return { due: total(items) }' })
    ])
    expect(
      (await pull.review({ secondPass: false })).report.findings
    ).toMatchObject([
      { inDiff: false, cause: { path: 'limits.ini', line: 2, side: 'LEFT' } },
      { startLine: 4, cause: { path: 'src/cart.ts', line: 6, side: 'RIGHT' } }
    ])
  })
})

describe('the second pass', () => {
  it('sees the place of a removed line, however far the file has shifted', async () => {
    const filler = Array.from(
      { length: 200 },
      (_, at) => `export const n${at} = ${at}\n`
    ).join('')
    const pay = (guard: string) =>
      `export function pay(sum) {\n${guard}  return charge(sum)\n}\n`
    const guard = 'if (sum < 0) throw new Error()'
    const pull = await pullRequest(
      { 'src/pay.ts': filler + pay('') },
      { 'src/pay.ts': `let first\n\n\n\n${pay(`  ${guard}\n`)}` }
    )
    pull.answer([
      claim({ path: 'src/pay.ts', quote: guard, severity: 'critical' })
    ])
    await pull.review()
    const [{ user }] = pull.judgements()
    expect(user).toContain(guard)
    expect(user).toContain('return charge(sum)')
    expect(user).not.toContain('n20 =')
  })

  const GATING = claim({ severity: 'critical' })

  it('is spent on doubtful and gating claims alone, unless the effort is thorough', async () => {
    const pull = await pullRequest()
    const claims = [
      GATING,
      claim({ title: 'Sure' }),
      claim({ title: 'Unsure', confidence: 40 })
    ]
    const verified = async (effort: 'standard' | 'thorough') => {
      pull.answer(claims)
      return (await pull.review({ effort })).report.findings.map(
        (one) => one.verified
      )
    }
    expect(await verified('standard')).toEqual([true, false, true])
    expect(await verified('thorough')).toEqual([true, true, true])
  })

  it('sees the code that a claim depends on, and drops what it refutes', async () => {
    const pull = await pullRequest()
    pull.answer([GATING], (request) => verdicts(request, false))
    const { report } = await pull.review()
    expect(pull.judgements()[0].user).toContain('return amount * 0.2')
    expect(report).toMatchObject({
      conclusion: 'success',
      findings: [],
      rejected: [{ reason: expect.stringContaining('refuted') }]
    })
  })

  it('lists apart what it finds to be older than the change', async () => {
    const pull = await pullRequest()
    pull.answer([{ ...GATING, ...ELSEWHERE }], () => ({
      verdicts: [{ claim: 1, holds: true, preexisting: true }]
    }))
    expect((await pull.review()).report).toMatchObject({
      conclusion: 'success',
      preexisting: [{ path: 'src/tax.ts' }]
    })
  })

  it('loses nothing when it fails, and a later run pays for it alone', async () => {
    const pull = await pullRequest()
    pull.answer([GATING, claim({ title: 'Unsure', confidence: 40 })], () =>
      reply.error(400, 'No.')
    )
    const first = await pull.review()
    expect(first.report).toMatchObject({
      findings: [{ verified: false }],
      unsettled: [{ title: 'Unsure' }],
      warnings: expect.arrayContaining([
        expect.stringContaining('could not be checked')
      ])
    })
    pull.answer([])
    const { report } = await pull.review({}, { prior: priorOf(first) })
    expect(report.findings).toMatchObject([
      { verified: true },
      { verified: true }
    ])
    expect(pull.firstPasses()).toEqual([])
  })
})

describe('effort', () => {
  it('quick is one answer with no tools, unless they are asked for', async () => {
    const pull = await pullRequest()
    pull.answer([claim({ severity: 'critical' })])
    const { report } = await pull.review(resolved({ effort: 'quick' }))
    expect(report).toMatchObject({
      findings: [{ verified: false }],
      usage: { calls: 1 }
    })
    expect(pull.firstPasses()[0].tools).toEqual([])
    expect(resolved({ effort: 'quick' }, { tools: true })).toMatchObject({
      tools: true,
      secondPass: false
    })
  })

  it('thorough looks again in the same conversation, and merges what it says twice', async () => {
    const pull = await pullRequest()
    pull.gateway.onChat(({ user }) => ({
      findings: user.includes('Look again')
        ? [
            claim({ title: 'The total has tax subtracted' }),
            claim({ title: 'Cents', body: 'Nothing rounds.' })
          ]
        : [claim()]
    }))
    const { report } = await pull.review({
      effort: 'thorough',
      secondPass: false
    })
    expect(pull.gateway.chats[1].system).toContain('# Maintainability')
    expect(report.findings).toHaveLength(2)
    expect(report.rejected).toMatchObject([
      { reason: expect.stringContaining('it repeats') }
    ])
  })
})

function resolved(given: GivenSettings, values: GivenSettings = {}) {
  const { effort, tools, secondPass } = resolveSettings(given, {
    path: 'patina.yml',
    values
  } as never)
  return { effort, tools, secondPass }
}

describe('a critical claim is not lost', () => {
  const critical = claim({ severity: 'critical' })

  it('to a slighter one that the model gives as its correction', async () => {
    const pull = await pullRequest()
    const answers = [
      { ...critical, quote: 'launchMissiles()' },
      claim({ severity: 'low', title: 'Odd name', body: 'Rename it.' })
    ]
    pull.gateway.onChat(() => ({ findings: [answers.shift()] }))
    const { report } = await pull.review()
    expect(report.unsettled).toMatchObject([{ severity: 'critical' }])
    expect(report.conclusion).toBe('neutral')
  })

  it('to another of its answer with the same title', async () => {
    const pull = await pullRequest()
    pull.answer([claim({ severity: 'low', body: 'It reads badly.' }), critical])
    const { findings } = (await pull.review()).report
    expect(findings.map(({ severity }) => severity)).toEqual([
      'critical',
      'low'
    ])
  })

  it('to another defect on its line whose title is alike', async () => {
    const pull = await pullRequest()
    const answers = [
      {
        ...critical,
        title: 'Missing null check on order',
        body: 'A guest crashes it.'
      },
      {
        ...critical,
        title: 'Missing permission check on order',
        body: 'Anyone can refund.'
      }
    ]
    pull.gateway.onChat(() => ({ findings: [answers.shift()] }))
    const { report } = await pull.review({
      effort: 'thorough',
      secondPass: false
    })
    expect(report.findings).toHaveLength(2)
  })

  it("to a second pass that alone calls the change's own line old", async () => {
    const pull = await pullRequest()
    pull.answer([critical], () => ({
      verdicts: [{ claim: 1, holds: true, preexisting: true }]
    }))
    expect((await pull.review()).report.conclusion).toBe('failure')
  })

  it('as old, when the change puts its line before a check', async () => {
    const wipe = (...steps: string[]) => ({ 'wipe.py': lines(...steps) })
    const checks = ['require_login(user)', 'require_admin(user)']
    const pull = await pullRequest(
      wipe('wipe(user)', ...checks),
      wipe(...checks, 'wipe(user)')
    )
    pull.answer([
      { ...critical, path: 'wipe.py', quote: 'wipe(user)', preexisting: true }
    ])
    expect((await pull.review()).report.conclusion).toBe('failure')
  })

  it("to its neighbour's verdict, when the model counts from 0", async () => {
    const pull = await pullRequest()
    const unsure = claim({ title: 'Unsure', severity: 'low', confidence: 40 })
    pull.answer([critical, unsure], () => ({
      verdicts: [
        { claim: 0, holds: true },
        { claim: 1, holds: false }
      ]
    }))
    expect((await pull.review()).report.findings).toMatchObject([
      { severity: 'critical', verified: true }
    ])
  })
})
