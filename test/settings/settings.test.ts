import { describe, expect, it } from 'vitest'
import {
  loadConfig,
  MAX_CONFIG_BYTES,
  parseConfig
} from '../../src/settings/config.js'
import { readGiven, resolveSettings } from '../../src/settings/resolve.js'

const parse = (text: string | Buffer) =>
  parseConfig('patina.yml', Buffer.from(text))

describe('inputs and flags', () => {
  it.each([
    [
      { 'max-comments': ' 10 ', tools: 'No', model: '  ' },
      { maxComments: 10, tools: false }
    ],
    [
      { 'max-total-tokens': '100,000', 'max-cost': '$0.50' },
      { maxTotalTokens: 100_000, maxCost: 0.5 }
    ],
    [
      { ignore: 'a/, *.{js,map}\r\n\n b ' },
      { ignore: ['a/', '*.{js,map}', 'b'] }
    ],
    [
      { rules: 'Log, then throw.\nNo floats.' },
      { rules: [{ text: 'Log, then throw.' }, { text: 'No floats.' }] }
    ],
    [
      { 'churn-window': '90 days', 'min-severity': 'HIGH' },
      { churnWindow: 90, minSeverity: 'high' }
    ],
    [
      { 'base-url': 'http://127.0.0.1/v1/' },
      { baseUrl: 'http://127.0.0.1/v1' }
    ],
    [
      { 'base-url': 'http://127.0.0.1/x/chat/completions/?api-version=1' },
      { baseUrl: 'http://127.0.0.1/x?api-version=1' }
    ],
    [
      { 'request-headers': 'X-Team: a: b\nX-Tier: 2' },
      { requestHeaders: { 'X-Team': 'a: b', 'X-Tier': '2' } }
    ]
  ])('reads %j', (raw, given) => {
    expect(readGiven(raw, {})).toEqual(given)
  })

  it.each([
    [
      { 'max-comments': 'lots' },
      'max-comments is "lots". Use a whole number, 0 or more.'
    ],
    [
      { 'max-cost': '1,5' },
      'max-cost is "1,5". Use an amount in dollars, such as 0.50.'
    ],
    [
      { 'history-since': '01/02/2024' },
      'history-since is "01/02/2024". Use a date as year-month-day, such as 2024-01-31.'
    ],
    [
      { 'base-url': 'localhost:8080' },
      'base-url is "localhost:8080". Use an http or https URL'
    ],
    [{ tools: 'constructor' }, 'tools is "constructor". Use true or false.'],
    [
      { 'request-headers': 'Bearer abc' },
      'request-headers is not valid. Use one "Name: value" a line'
    ]
  ])('refuses %j with the value and the fix', (raw, message) => {
    expect(() => readGiven(raw, {})).toThrow(message)
  })

  it('take the endpoint and key from the environment only for a named model', () => {
    const env = {
      OPENAI_BASE_URL: 'http://127.0.0.1/v1',
      OPENAI_API_KEY: 'key'
    }
    expect(readGiven({}, env)).toEqual({})
    expect(readGiven({ model: 'm', 'api-key': 'own' }, env)).toEqual({
      model: 'm',
      baseUrl: env.OPENAI_BASE_URL,
      apiKey: 'own'
    })
  })

  it('beat the config file, which beats the defaults and may only lower a limit', () => {
    const config = parse(
      'max-comments: 5\nmin-severity: high\nmax-calls: 7\nmax-total-tokens: 999999999\nmax-cost: 9'
    )
    expect(
      resolveSettings({ maxComments: 1, maxCalls: 50, maxCost: 2 }, config)
    ).toMatchObject({
      maxComments: 1,
      minSeverity: 'high',
      failOnSeverity: 'critical',
      maxCalls: 7,
      maxTotalTokens: 6_000_000,
      maxCost: 2
    })
  })
})

describe('the config file', () => {
  const plain = 'max-comments: 5\nsecond-pass: false\nignore: [docs/]\n'

  it.each<[string, string | Buffer]>([
    ['a byte order mark and CRLF', `\uFEFF${plain.replaceAll('\n', '\r\n')}`],
    ['no-break spaces', plain.replaceAll(' ', '\u00A0')],
    ['UTF-16', Buffer.from(`\uFEFF${plain}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${plain}`, 'utf16le').swap16()],
    [
      'other spellings',
      'Max_Comments: "5"\nsecondPass: no\nIGNORE: docs/\nlanguage:\n'
    ],
    [
      'JSON',
      '{"$schema": "x", "maxcomments": 5, "second-pass": "off", "ignore": ["docs/"]}'
    ]
  ])('reads the same in %s', (_, text) => {
    expect(parse(text).values).toEqual({
      maxComments: 5,
      secondPass: false,
      ignore: ['docs/']
    })
  })

  it('may be empty, or end in .yaml', async () => {
    expect([parse('').values, parse('# Nothing yet.\n').values]).toEqual([
      {},
      {}
    ])
    const read = async () => new Map([['a.yaml', Buffer.from(plain)]])
    expect(await loadConfig(read, 'a.yml')).toMatchObject({ path: 'a.yaml' })
    expect(await loadConfig(read, 'b.yml')).toBeNull()
  })

  it('does not take brackets in text for nesting', () => {
    const text = `rules:\n${'  - Ranges are [a, b).\n'.repeat(40)}`
    expect(parse(text).values.rules).toHaveLength(40)
  })

  it('keeps the line of each rule', () => {
    expect(
      parse(
        'rules:\n  - One.\n\n  - Text: Two.\n    paths: src/**\n    severity: High\n'
      )
    ).toMatchObject({
      ruleLines: [2, 4],
      values: {
        rules: [
          { text: 'One.' },
          { text: 'Two.', paths: ['src/**'], severity: 'high' }
        ]
      }
    })
  })

  it.each([
    [
      'tools: true\nmax-coments: 5',
      'line 2: "max-coments" is not a setting. Did you mean max-comments?'
    ],
    ['tools: true\nignore: [a\n', 'line 3: '],
    [
      'ignore:\n  - *.snap\n',
      'line 2: YAML reads *.snap as a reference. Put quotes'
    ],
    ['maxComments: 1\nmax_comments: 2', 'line 2: max-comments is set twice'],
    [
      'min-confidence: 0.7',
      'line 1: min-confidence is 0.7. Use a whole number from 0 to 100.'
    ],
    [
      'ignore:\n  - docs/\n  - !docs/keep.md\n',
      'line 3: YAML reads !docs/keep.md as a tag. Put quotes'
    ],
    ['rules:\n  - text: a\n    paths: [!*.md]', 'line 3: YAML reads !*.md'],
    [
      'rules:\n  - One.\n  - Errors: wrap them\n',
      'line 3: rules has {"Errors":"wrap them"}. Use text (in quotes'
    ],
    ['rules:\n  - text: a\n    text: b', 'line 3: text is set twice'],
    ['tools: no\n---\ntools: yes', 'line 2: A second document starts here'],
    [`rules: [&a x${', *a'.repeat(101)}]`, 'over 100 references'],
    [`ignore: ${'["]",'.repeat(5000)}`, 'nest more than 32 deep'],
    [
      Array.from({ length: 40 }, (_, at) => `${' '.repeat(at)}a:\n`).join(''),
      'nest more than 32 deep'
    ],
    [`ignore: ['${'{a,b}'.repeat(20)}']`, 'fewer {a,b} groups'],
    [
      `rules: [{ text: a, paths: ${'a'.repeat(1001)} }]`,
      'at most 1,000 characters'
    ],
    ['- tools', 'Write one "name: value" a line.'],
    ['base-url: http://127.0.0.1', 'must not decide where code is sent'],
    ['model: m', 'must not decide where code is sent'],
    ['input-price: 0', 'would lift max-cost'],
    [`ignore: ${'['.repeat(5000)}`, 'nest more than 32 deep'],
    [`ignore:\n${'- '.repeat(5000)}a`, 'nest more than 32 deep'],
    ['#'.repeat(MAX_CONFIG_BYTES + 1), 'over 256 KiB']
  ])('refuses bad input with its cause (%#)', (text, message) => {
    expect(() => parse(text)).toThrow(message)
  })

  it('never repeats a key that it refuses', () => {
    expect(() => parse('api-key: hunter2')).toThrow(
      /^(?!.*hunter2).*api-key may not be set here/
    )
  })
})
