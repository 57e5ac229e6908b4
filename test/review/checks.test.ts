import { describe, expect, it } from 'vitest'
import { reply } from '../../__fixtures__/gateway.js'
import {
  BUGGY_CART,
  claim,
  lines,
  pullRequest,
  SHOP,
  verdicts
} from './setup.js'

describe('findings', () => {
  it('are anchored by their quote, and a bad one is rejected alone', async () => {
    const pull = await pullRequest()
    pull.answer([
      claim({ line: 1, severity: 'Critical', confidence: '0.9' }),
      claim({ title: 'Invented', quote: 'launchMissiles()' }),
      claim({ title: 'Shapeless', severity: 'dire' }),
      claim({ title: 'Unsure', confidence: 40 }),
      claim({ title: 'Petty', severity: 'nit' }),
      claim({
        title: 'Old news',
        path: 'src/tax.ts',
        quote: 'export const EXEMPT = 0'
      }),
      claim({ title: 'Made-up rule', category: 'rules' }),
      claim({ title: 'The total has tax subtracted' })
    ])
    const { report } = await pull.review()
    expect(report).toMatchObject({
      conclusion: 'failure',
      summary: 'Adds tax.',
      coverage: { status: 'complete' }
    })
    expect(report.findings).toMatchObject([
      {
        severity: 'critical',
        startLine: 6,
        endLine: 6,
        confidence: 90,
        verified: true,
        inDiff: true
      }
    ])
    expect(
      Object.fromEntries(
        report.rejected.map(({ title, reason }) => [title, reason])
      )
    ).toEqual({
      Invented: 'its quote is not in the file',
      Shapeless: 'its severity is missing or not valid',
      Unsure: 'confidence 40 is below min-confidence',
      Petty: 'nit is below min-severity',
      'Old news': 'it is about code that the change does not affect',
      'Made-up rule': 'it cites no rule of this project',
      'The total has tax subtracted':
        'it repeats "Tax is subtracted from the total"'
    })
  })

  it('on one line stay apart when they make different points', async () => {
    const pull = await pullRequest()
    pull.answer([
      claim(),
      claim({ title: 'Fractions of a cent', body: 'Nothing rounds.' })
    ])
    expect((await pull.review()).report.findings).toHaveLength(2)
  })

  it('may stand on a caller that the change breaks', async () => {
    const pull = await pullRequest()
    pull.answer([
      claim({ path: 'src/checkout.ts', quote: 'return { due: total(items) }' })
    ])
    expect((await pull.review()).report.findings).toMatchObject([
      { path: 'src/checkout.ts', startLine: 4, inDiff: false }
    ])
  })

  it('that are all rejected do not make a clean review', async () => {
    const pull = await pullRequest()
    pull.answer([claim({ quote: 'nowhere()' })])
    const { report } = await pull.review()
    expect(report).toMatchObject({
      conclusion: 'neutral',
      verdict: expect.stringContaining('all rejected')
    })
  })
})

describe('the second pass', () => {
  it('sees the code that a finding depends on, and drops what it refutes', async () => {
    const pull = await pullRequest()
    pull.answer([claim()], (request) => verdicts(request, false))
    const { report } = await pull.review()
    expect(pull.judgements()[0].user).toContain('return amount * 0.2')
    expect(report).toMatchObject({
      conclusion: 'success',
      findings: [],
      rejected: [{ reason: expect.stringContaining('refuted') }]
    })
  })

  it('leaves findings unverified when it fails, and a later run pays for it alone', async () => {
    const pull = await pullRequest()
    pull.answer([claim()], () => reply.error(400, 'No.'))
    const { report } = await pull.review()
    expect(report).toMatchObject({
      findings: [{ verified: false }],
      warnings: [expect.stringContaining('could not be checked')]
    })

    pull.answer([])
    expect((await pull.review()).report.findings).toMatchObject([
      { verified: true }
    ])
    expect(pull.firstPasses()).toEqual([])
  })

  it('can be switched off', async () => {
    const pull = await pullRequest()
    pull.answer([claim()])
    expect((await pull.review({ secondPass: false })).report).toMatchObject({
      findings: [{ verified: false }],
      usage: { calls: 1 }
    })
  })
})

describe('a suggestion', () => {
  const PYTHON = lines(
    'def mean(values):',
    '    count = len(values)',
    '    return sum(values) / count'
  )
  const GO = lines(
    'package shop',
    '',
    'func Half(n int) int {',
    '\treturn n / 3',
    '}'
  )
  const python = { path: 'mean.py', quote: 'return sum(values) / count' }
  const go = { path: 'shop/half.go', quote: 'return n / 3' }
  const yaml = { path: 'deploy.yml', quote: 'replicas: 0' }
  const importLine = { quote: "import { taxFor } from './tax.js'" }

  async function suggest(cases: [object, string][]) {
    const pull = await pullRequest(
      {
        'src/cart.ts': `// Cart\n${BUGGY_CART}`,
        'mean.py': PYTHON,
        'shop/half.go': GO,
        'deploy.yml': 'spec:\n  replicas: 0\n'
      },
      {
        ...SHOP,
        'shop/scale.go': lines(
          'package shop',
          '',
          'func scale(n, by int) int { return n / by }'
        )
      }
    )
    const reports = []
    for (const [fields, suggestion] of cases) {
      pull.answer([claim({ ...fields, suggestion })])
      reports.push(
        (await pull.review({ secondPass: false }, { fresh: true })).report
      )
    }
    return reports
  }

  it('is fitted to the lines that it replaces', async () => {
    const cases: [object, string, string][] = [
      [{}, 'return sum + taxFor(sum)', '  return sum + taxFor(sum)'],
      [
        { quote: 'sum - taxFor(sum)' },
        'sum + taxFor(sum)',
        '  return sum + taxFor(sum)'
      ],
      [
        { quote: 'sum - taxFor' },
        '  return sum + taxFor(sum)',
        '  return sum + taxFor(sum)'
      ],
      [
        {},
        '```ts\nconst tax = Math.round(taxFor(sum))\nreturn sum + tax\n```',
        '  const tax = Math.round(taxFor(sum))\n  return sum + tax'
      ],
      [
        python,
        'if not count:\n    raise ValueError()\nreturn sum(values) / count',
        '    if not count:\n        raise ValueError()\n    return sum(values) / count'
      ],
      [
        python,
        'if not count:\n        return 0\n    return sum(values) / count',
        '    if not count:\n        return 0\n    return sum(values) / count'
      ],
      [
        go,
        'half := scale(n, 2)\nreturn half',
        '\thalf := scale(n, 2)\n\treturn half'
      ],
      [
        importLine,
        "import { EXEMPT, taxFor } from './tax.js'",
        "import { EXEMPT, taxFor } from './tax.js'"
      ]
    ]
    const reports = await suggest(
      cases.map(([fields, suggestion]) => [fields, suggestion])
    )
    expect(reports.map(({ findings }) => findings[0].suggestion)).toEqual(
      cases.map(([, , fitted]) => fitted)
    )
  })

  it('goes, and its finding stays, when one click would break the code', async () => {
    const cases: [object, string, string][] = [
      [{}, 'return sum - taxFor(sum)', 'changes nothing'],
      [{}, 'return sum + taxFor(sum', 'does not parse'],
      [yaml, 'replicas: [1', 'does not parse'],
      [
        {},
        'for (const item of items) sum += item\nreturn sum',
        'reaches beyond'
      ],
      [{}, 'return sum + vatFor(sum)', 'uses vatFor'],
      [{}, 'return sum + EXEMPT', 'uses EXEMPT'],
      [{}, 'return items.summed()', 'uses summed'],
      [go, 'return halve(n)', 'uses halve'],
      [importLine, "import { taxFor } from './vat.js'", 'uses ./vat.js'],
      [importLine, "import { taxFor } from 'tax-tools'", 'uses tax-tools'],
      [importLine, "import { taxFor, vatFor } from './tax.js'", 'uses vatFor']
    ]
    const reports = await suggest(
      cases.map(([fields, suggestion]) => [fields, suggestion])
    )
    expect(reports).toMatchObject(
      cases.map(([, , reason]) => ({
        findings: [{ suggestion: null }],
        rejected: [{ reason: expect.stringContaining(reason) }]
      }))
    )
  })
})
