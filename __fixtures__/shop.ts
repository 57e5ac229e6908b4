import { startGateway, type ChatRequest } from './gateway.js'
import { startGitHub } from './github/server.js'
import { Repository } from './repository.js'

const cart = (sum: string) => `export function total(items) {
  let sum = 0
  for (const item of items) {
    ${sum}
  }
  return sum
}
`

export const FAULTY_LINE = 'sum = item.price * item.count'

/** A model that objects to the faulty line wherever it sees it, and stands by that. */
export function objectToFault({ shape, user }: ChatRequest) {
  if (shape === 'verdicts') {
    return { verdicts: [{ claim: 1, reason: 'So it is.', holds: true }] }
  }
  const finding = {
    ...{ path: 'src/cart.js', quote: FAULTY_LINE, line: 4, confidence: 95 },
    ...{ severity: 'critical', category: 'bug' },
    title: 'The total keeps only the last item',
    body: 'Each pass overwrites `sum`.',
    suggestion: '    sum += item.price * item.count'
  }
  const isShown = user.includes(`+    ${FAULTY_LINE}`)
  return { summary: 'Counts items.', findings: isShown ? [finding] : [] }
}

/** A small project on the GitHub double, with a pull request that breaks its cart. */
export async function startShop() {
  const repository = new Repository()
  repository.commit('Open the shop', {
    'README.md': '# Shop\n\nA cart adds up its items with `total`.\n',
    'src/cart.js': cart('sum += item.price'),
    'src/stock.js':
      'export function inStock(item) {\n  return item.left > 0\n}\n',
    'src/tax.js': 'export function withTax(net) {\n  return net * 1.2\n}\n'
  })
  repository.branch('feature')
  repository.commit('Count items', { 'src/cart.js': cart(FAULTY_LINE) })
  const github = await startGitHub(repository)
  const pull = github.openPull({ head: 'feature' })
  const gateway = await startGateway()
  gateway.onChat(objectToFault)
  const models = {
    model: 'chat',
    'embedding-model': 'embed',
    'base-url': gateway.url
  }
  /** The texts that were embedded since the last call. */
  const takeEmbedded = () =>
    gateway.embeddings.splice(0).flatMap(({ input }) => input)
  return { repository, github, pull, gateway, models, takeEmbedded }
}
