import { describe, expect, it } from 'vitest'
import { BUGGY_CART, claim, lines, pullRequest, SHOP } from './setup.js'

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

  it('neither repeats a neighbour in other spelling, nor leaves code out', async () => {
    const mended = '    return sum(values) / max(count, 1)'
    const reports = await suggest([
      [python, `    count = len( values )  # how many\n${mended}`],
      [python, `    # ... rest unchanged\n${mended}`]
    ])
    expect(reports.map(({ findings }) => findings[0].suggestion)).toEqual([
      mended,
      null
    ])
  })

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
        {},
        'let sum = 0\nfor (const item of items) sum += item\nreturn sum',
        '  return sum'
      ],
      [
        {},
        BUGGY_CART.replace(/^.*\n\n/, '').replace('sum - ', 'sum + '),
        '  return sum + taxFor(sum)'
      ],
      [{ quote: 'return sum-taxFor( sum );' }, 'return sum', '  return sum'],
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
        'let sum = 1\nfor (const item of items) sum += item\nreturn sum',
        'reaches beyond'
      ],
      [
        { quote: 'let sum = 0\n...\nreturn sum - taxFor(sum)' },
        'return 0',
        'leaves lines out'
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
