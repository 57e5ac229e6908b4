import { describe, expect, it } from 'vitest'
import {
  analyze,
  functionOf,
  PERMALINK_BASE,
  sectionsOf,
  shopRepository
} from '../../__fixtures__/analysis.js'
import { githubToken } from '../../__fixtures__/credentials.js'
import { reply, startGateway } from '../../__fixtures__/gateway.js'
import { Repository } from '../../__fixtures__/repository.js'
import { SECTIONS } from '../../src/analysis/analysis.js'
import { readSections, readSummary } from '../../src/analysis/model/answers.js'
import { analysisMarkdown } from '../../src/report/analysis/markdown.js'

const SUMMARY = {
  purpose: 'Sells things.',
  summary: 'It has a cart. It takes cards.'
}

async function modelThat(
  answer: (request: { user: string }) => unknown = () => sectionsOf()
) {
  const gateway = await startGateway()
  gateway.onChat((request) => {
    if (request.shape === 'contradictions') return { contradictions: [] }
    return request.shape ? SUMMARY : answer(request)
  })
  return { gateway, settings: { model: 'a-model', baseUrl: gateway.url } }
}

const excerptsIn = (prompt: string) =>
  prompt.match(/^## .+:L\d+-L\d+ \(.*/gm) ?? []

function largeRepository() {
  const repository = new Repository()
  const files = Array.from({ length: 100 }, (_, at) => [
    `src/f${at}.js`,
    functionOf(`f${at}`)
  ])
  repository.commit('Start', Object.fromEntries(files))
  return repository
}

describe('analysis with a model', () => {
  it('gives seven sections, a purpose and a summary, and pays for a commit once', async () => {
    const repository = shopRepository()
    const { gateway, settings } = await modelThat()
    const { analysis } = await analyze(repository, settings)
    expect(analysis).toMatchObject({
      ...SUMMARY,
      coverage: { status: 'complete', gaps: [] },
      usage: { calls: gateway.chats.length }
    })
    const markdown = analysisMarkdown(analysis)
    expect(markdown.match(/(?<=^## ).*/gm)).toEqual(SECTIONS)
    expect(markdown).toContain('About Key Components.')
    expect(markdown).toContain(
      'The model saw 7 of 7 chunks, from 5 files: 100% of the lines.'
    )

    const again = (await analyze(repository, settings)).analysis
    expect(gateway.chats).toHaveLength(analysis.usage.calls)
    expect({ ...again, usage: analysis.usage, sent: analysis.sent }).toEqual(
      analysis
    )
  })

  it('shows rules, then dated code, then docs under a warning', async () => {
    const repository = shopRepository()
    repository.commit(
      'Later',
      {
        'AGENTS.md': '- Prices must be whole cents.\n',
        'a.js': 'a()',
        'b.js': 'b()',
        'c.js': 'c()',
        'd.js': 'd()',
        'e.js': 'e()',
        'f.js': 'f()'
      },
      { date: '2025-06-01T12:00Z' }
    )
    const { gateway, settings } = await modelThat()
    await analyze(repository, {
      ...settings,

      language: 'Dutch'
    })
    const [{ system, user }] = gateway.chats
    expect(system).toContain('in Dutch')
    expect(user).toMatch(
      /Prices must be whole cents[^]*# Code\n[^]*## a\.js:L1-L1 \(last modified 2025-06-01\)\n1 a\(\)[^]*# Documentation\n\nThese may be outdated/
    )
    expect(excerptsIn(user).at(-1)).toMatch(
      /^## README\.md.*2024-01-02.*aged: 8 months older than the code; drifted: names addLineItem, which was removed in/
    )
  })

  it('spends no place in a full sample on imports or housekeeping', async () => {
    const repository = largeRepository()
    const imports = Array.from(
      { length: 20 },
      (_, at) => `import { f${at} } from './f${at}.js'\n`
    )
    repository.commit('Later', {
      '.gitignore': 'tmp\n',
      '.github/FUNDING.yml': 'github: shop\n',
      'src/main.js': `${imports.join('')}\n${functionOf('main', 0, 20)}`
    })
    const { gateway, settings } = await modelThat()
    await analyze(repository, settings)
    expect(
      excerptsIn(gateway.chats[0].user).filter((one) => !/src\/f\d/.test(one))
    ).toEqual([expect.stringContaining('src/main.js:L22-')])
  })

  it('samples 80 chunks and 40, the newest by instant whatever the time zone', async () => {
    const repository = largeRepository()
    const files = (prefix: string) =>
      Object.fromEntries(
        Array.from({ length: 40 }, (_, at) => [
          `src/${prefix}${at}.js`,
          `${prefix}(${at})`
        ])
      )
    repository.commit('Later', files('west'), {
      date: '2024-06-01T20:00:00-08:00'
    })
    repository.commit('Earlier', files('east'), {
      date: '2024-06-02T09:00:00+09:00'
    })
    const { gateway, settings } = await modelThat()
    await analyze(repository, settings)
    const [long, short] = gateway.chats.map(({ user }) => excerptsIn(user))
    expect(long).toHaveLength(80)
    expect(short).toEqual(
      Array(40).fill(expect.stringMatching(/west.*2024-06-02/))
    )
  })

  it('keeps a contradiction only if both quotes are found', async () => {
    const doc = { path: 'README.md', quote: 'holds at most ten items' }
    const code = { path: 'src/cart.js', quote: '1 export const MAX_ITEMS = 50' }
    const contradictions = [
      { doc, code, explanation: 'The limit is 50.' },
      {
        doc,
        code: { ...code, quote: 'MAX_ITEMS = 99' },
        explanation: 'Invented code.'
      },
      {
        doc: { ...doc, quote: 'holds twelve items' },
        code,
        explanation: 'Invented doc.'
      },
      {
        doc,
        code: { ...code, path: 'src/gone.js' },
        explanation: 'Invented file.'
      },
      { doc, code: doc, explanation: 'No code.' },
      'nonsense'
    ]
    const { settings } = await modelThat(() =>
      sectionsOf({
        'Documentation Accuracy': { confirmedSuspects: [7], contradictions }
      })
    )
    const { analysis } = await analyze(shopRepository(), settings)
    expect(analysis.measures.docs).toMatchObject({
      confirmed: [],
      contradictions: [
        {
          doc: { line: 5 },
          code: { line: 1, text: 'export const MAX_ITEMS = 50' }
        }
      ],
      dropped: 5
    })
    expect(analysisMarkdown(analysis)).toMatch(
      /Proven drift[^]*The limit is 50/
    )
    expect(analysisMarkdown(analysis)).not.toContain('Invented')
  })

  it('promotes possible drift only when the model confirms it', async () => {
    const repository = shopRepository()
    // Written after the removal, the mention might mean a namesake.
    repository.commit('Add', { 'src/pay/fee.js': functionOf('computeLateFee') })
    repository.commit('Drop', { 'src/pay/fee.js': functionOf('other') })
    repository.commit('Document', {
      'fees.md': '# Fees\n\nCall `computeLateFee()` monthly.\n'
    })
    expect((await analyze(repository)).analysis.measures.docs).toMatchObject({
      confirmed: [],
      unconfirmed: [{ name: 'computeLateFee' }]
    })

    const { gateway, settings } = await modelThat(() =>
      sectionsOf({ 'Documentation Accuracy': { confirmedSuspects: [1] } })
    )
    const { docs } = (await analyze(repository, settings)).analysis.measures
    expect(gateway.chats[0].user).toMatch(
      /Suspect 1: the symbol computeLateFee .*export function computeLateFee/
    )
    expect(docs).toMatchObject({
      confirmed: [{ name: 'computeLateFee' }],
      unconfirmed: []
    })
    expect(docs.files).toContainEqual(
      expect.objectContaining({ path: 'fees.md', freshness: 'drifted' })
    )
  })

  it('links only paths and lines that exist', async () => {
    const text =
      'See `src/cart.js:2`, `src/cart.js:999`, `src/gone.js` and [this](src/gone.js).\n\n```\n`README.md`\n```'
    const { settings } = await modelThat(() =>
      sectionsOf({ 'Tech Stack': text })
    )
    const repository = shopRepository()
    const url = `${PERMALINK_BASE}/blob/${repository.head()}/src/cart.js`
    expect(
      analysisMarkdown((await analyze(repository, settings)).analysis)
    ).toContain(
      `See [\`src/cart.js:2\`](${url}#L2), [\`src/cart.js:999\`](${url}), \`src/gone.js\` and \\[this\\](src/gone.js).\n\n\`\`\`\n\`README.md\`\n`
    )
  })

  it.each([
    [
      'leaves a section out',
      sectionsOf({ 'Code Quality': null }),
      /nothing under: Code Quality\./
    ],
    [
      'is cut off',
      reply.cutOff(
        '## Architecture Overview\nAbout Architecture Overview.\nHalf a sen'
      ),
      /cut off[^]*nothing under: Tech Stack, /
    ]
  ])('is partial when the answer %s', async (_, answer, gaps) => {
    const { settings } = await modelThat(() => answer)
    const { analysis, failure } = await analyze(shopRepository(), settings)
    expect(failure).toBeNull()
    expect(analysis.coverage.status).toBe('partial')
    expect(analysis.prose['Architecture Overview']).toBe(
      'About Architecture Overview.'
    )
    expect(analysisMarkdown(analysis)).toMatch(gaps)
  })

  it('sends less after an overflow, says so, and does not overflow again', async () => {
    const repository = largeRepository()
    const { gateway, settings } = await modelThat(({ user }) =>
      excerptsIn(user).length > 50 ? reply.overflow() : sectionsOf()
    )
    const { coverage } = (await analyze(repository, settings)).analysis
    const shown = excerptsIn(gateway.chats[1].user).length
    expect(coverage).toMatchObject({
      status: 'partial',
      gaps: [expect.stringContaining(`only ${shown} of the 80`)]
    })
    const calls = gateway.chats.length
    expect((await analyze(repository, settings)).analysis.coverage).toEqual(
      coverage
    )
    expect(gateway.chats).toHaveLength(calls)
  })

  it('fits a small context without overflowing it', async () => {
    const { gateway, settings } = await modelThat()
    const { analysis } = await analyze(largeRepository(), {
      ...settings,
      contextTokens: 4096,
      maxOutputTokens: 1000
    })
    expect(gateway.chats).toHaveLength(2)
    expect(excerptsIn(gateway.chats[0].user).length).toBeLessThan(20)
    expect(analysis.coverage.status).toBe('partial')
    expect(analysisMarkdown(analysis)).toContain(
      '## Documentation Accuracy\n\nThere are no docs to check.\n'
    )
  })

  it('stops at a spending limit with what it has', async () => {
    const { settings } = await modelThat()
    const { analysis, failure } = await analyze(shopRepository(), {
      ...settings,
      maxCalls: 1
    })
    expect(failure).toBeNull()
    expect(analysis).toMatchObject({
      summary: null,
      prose: { 'Tech Stack': 'About Tech Stack.' }
    })
    expect(analysis.coverage.gaps).toEqual([
      expect.stringContaining('max-calls')
    ])
  })

  it('keeps a secret in a doc out of the prompt and the quotes', async () => {
    const token = githubToken()
    const repository = shopRepository()
    repository.commit('Leak', {
      'src/till.ts': 'export function openTill() {}\n',
      'README.md': `# Shop\n\nCall \`openTill()\` with ${token}.\n`
    })
    repository.commit('Close the till', { 'src/till.ts': null })
    const { gateway, settings } = await modelThat()
    const { analysis } = await analyze(repository, settings)
    expect(analysis.measures.docs.proven[0].doc.text).toContain('[REDACTED]')
    expect(JSON.stringify([analysis, gateway.chats])).not.toContain(token)
  })
})

describe('reading answers', () => {
  it('knows respelled headings', () => {
    const answer =
      'Sure!\n### 2. Tech stack\nGo\n#### Tools\nmake\n**Dependencies and Risks**\nFew\n## Code Quality\n'
    expect(readSections(answer)).toEqual({
      'Tech Stack': 'Go\n#### Tools\nmake',
      'Dependencies & Risks': 'Few'
    })
  })

  it('holds the purpose to 15 words and the summary to four sentences', () => {
    expect(
      readSummary({
        purpose: 'word '.repeat(20),
        summary: 'It uses Node.js. Two. Three. Four. Five.'
      })
    ).toEqual({
      purpose: `${'word '.repeat(14)}word…`,
      summary: 'It uses Node.js. Two. Three. Four.'
    })
    expect(readSummary({ purpose: 3 })).toEqual({
      purpose: null,
      summary: null
    })
  })
})
