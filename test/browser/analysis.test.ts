import { existsSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium, type Browser, type Page } from 'playwright-core'
import {
  afterAll,
  beforeAll,
  describe,
  expect,
  it,
  onTestFinished
} from 'vitest'
import { analyze, shopRepository } from '../../__fixtures__/analysis.js'
import { temporaryDirectory } from '../../__fixtures__/repository.js'
import { analysisHtml } from '../../src/report/analysis/html.js'
import { analysisMarkdown } from '../../src/report/analysis/markdown.js'

const AWKWARD_NAME =
  '"><img src=x onerror=alert(1)>`[a]|#9;&amp; __end__ _a_b.js'

let browser: Browser

beforeAll(async () => {
  const executablePath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) =>
        join(folder, name)
      )
    )
    .find(existsSync)
  if (!executablePath)
    throw new Error(
      'Chromium is not on PATH. On Debian: apt-get install chromium'
    )
  browser = await chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic']
  })
})

afterAll(() => browser?.close())

async function shopAnalysis() {
  const repository = shopRepository()
  repository.commit(
    'Add',
    { [AWKWARD_NAME]: `import './src/cart.js'\n${'run()\n'.repeat(9)}` },
    { author: 'Author "B" &lt C' }
  )
  return (await analyze(repository)).analysis
}

/** Opens the page from a file, as people do, and records what it asks for or complains of. */
async function open(analysis: Awaited<ReturnType<typeof shopAnalysis>>) {
  const file = join(temporaryDirectory(), 'analysis.html')
  writeFileSync(file, analysisHtml(analysis))
  const page = await browser.newPage({ offline: true, colorScheme: 'light' })
  onTestFinished(() => page.close())
  const trouble: string[] = []
  const { href } = pathToFileURL(file)
  page.on(
    'request',
    (request) => request.url() !== href && trouble.push(request.url())
  )
  page.on('console', (message) => trouble.push(message.text()))
  page.on('pageerror', (error) => trouble.push(error.message))
  await page.goto(href)
  return { page, trouble }
}

const tiles = (page: Page) =>
  page.locator('#treemap [role=button] > text').allTextContents()
const tile = (page: Page, path: string) =>
  page.locator(`#treemap [aria-label^="${path},"]`)
const styleOf = (page: Page, selector: string, property: string) =>
  page.$eval(
    selector,
    (node, name) => getComputedStyle(node).getPropertyValue(name),
    property
  )

describe('the analysis page', () => {
  it('sizes tiles by lines, and changes its colouring, legend and theme', async () => {
    const { page, trouble } = await open(await shopAnalysis())
    const area = async (path: string) => {
      const { width, height } = await tile(page, path).boundingBox()
      return width * height
    }
    expect((await area('src/')) / (await area('README.md'))).toBeCloseTo(
      30 / 6,
      0
    )

    const fills = new Set()
    for (const [colouring, legend] of [
      ['Churn', 'Commits in 365 days'],
      ['Age', 'Since the last change'],
      ['Fix rate', 'fixed a bug'],
      ['Doc freshness', 'drifted']
    ]) {
      await page.getByRole('radio', { name: colouring }).check()
      expect(await page.textContent('#legend')).toContain(legend)
      fills.add(await styleOf(page, '[aria-label^="README.md,"] rect', 'fill'))
    }
    expect(fills.size).toBe(4)

    const light = await styleOf(page, 'body', 'background-color')
    await page.emulateMedia({ colorScheme: 'dark' })
    expect(await styleOf(page, 'body', 'background-color')).not.toBe(light)
    await page.getByRole('button', { name: 'Switch theme' }).click()
    expect(await styleOf(page, 'body', 'background-color')).toBe(light)
    expect(trouble).toEqual([])
  })

  it('zooms by mouse and by keyboard, and the table follows', async () => {
    const { page, trouble } = await open(await shopAnalysis())
    await tile(page, 'src/').click()
    expect((await tiles(page)).sort()).toEqual(['cart.js', 'pay/'])
    await page.getByText('Show as a table').click()
    expect(await page.getByRole('rowheader').allTextContents()).toEqual([
      'src/cart.js',
      'src/pay/card.js'
    ])
    await page.getByRole('button', { name: 'owner/shop' }).click()
    expect(await tiles(page)).toContain('README.md')

    await page.getByRole('radio', { name: 'Churn' }).focus()
    for (const key of ['Tab', 'Enter', 'ArrowRight', 'Enter'])
      await page.keyboard.press(key)
    expect(await tiles(page)).toEqual(['card.js'])
    expect(await page.textContent('#detail')).toContain(
      'src/pay/card.js 15 lines'
    )
    for (const key of ['Escape', 'Escape']) await page.keyboard.press(key)
    expect(await tiles(page)).not.toContain('test/')
    await page.getByLabel('Tests').check()
    expect(await tile(page, 'test/').count()).toBe(1)
    expect(trouble).toEqual([])
  })

  it('shows paths, names and prose as text', async () => {
    const analysis = await shopAnalysis()
    const markup = '</script><img src=x> ![a](https://example.test/a.png)'
    Object.assign(analysis, {
      name: markup,
      purpose: markup,
      prose: { 'Tech Stack': markup }
    })
    const { page, trouble } = await open(analysis)
    expect(await page.locator('img').count()).toBe(0)
    expect(await page.getByText(markup, { exact: true }).count()).toBe(4)
    expect(await page.textContent('#files')).toContain(`${AWKWARD_NAME}10`)
    expect(await page.textContent('#files')).toContain('Author "B" &lt C')
    expect(await page.textContent('article')).toContain(AWKWARD_NAME)
    expect(trouble).toEqual([])
  })
})

describe('the module map', () => {
  it('is Mermaid that parses and draws every name as it is', async () => {
    const markdown = analysisMarkdown(await shopAnalysis())
    const [, diagram] = /```mermaid\n([^]*?)\n```/.exec(markdown)
    const page = await browser.newPage({ offline: true })
    onTestFinished(() => page.close())
    await page.addScriptTag({
      path: createRequire(import.meta.url).resolve(
        '@mermaid-js/tiny/dist/mermaid.tiny.js'
      )
    })
    const draw = (source: string) =>
      page.evaluate(async (text) => {
        document.body.innerHTML = (
          await globalThis.mermaid.render('map', text)
        ).svg
      }, source)

    await draw(diagram)
    expect(await page.locator('.node').allTextContents()).toEqual([
      'src/cart.js15 lines',
      'src/pay/card.js15 lines',
      `${AWKWARD_NAME}10 lines`
    ])
    expect(await page.locator('.flowchart-link').count()).toBe(2)
    await expect(draw(`${diagram}\n  m9["`)).rejects.toThrow()
  })
})
