import { runAction, type ActionOptions } from '../../__fixtures__/action.js'
import { startGateway, type ChatRequest } from '../../__fixtures__/gateway.js'
import {
  issueCommentEvent,
  pullRequestEvent,
  reviewCommentEvent,
  type WorkflowEvent
} from '../../__fixtures__/github/events.js'
import type { PullOptions } from '../../__fixtures__/github/pull.js'
import { startGitHub } from '../../__fixtures__/github/server.js'
import { Repository, type Files } from '../../__fixtures__/repository.js'

export const OVERWRITE = {
  path: 'src/cart.js',
  quote: 'sum = item.price * item.count',
  severity: 'critical',
  title: 'The total keeps only the last item',
  body: 'Each pass overwrites `sum`.'
}

export const ROUNDING = {
  path: 'src/tax.js',
  quote: 'return Math.floor(net * 1.2)',
  severity: 'critical',
  title: 'Tax loses its cents',
  body: 'Flooring undercharges.'
}

export const cart = (step: string, preamble = '') =>
  `${preamble}export function total(items) {
  let sum = 0
  for (const item of items) {
    ${step}
  }
  return sum
}
`

export const tax = (step: string) =>
  `export function withTax(net) {\n  ${step}\n}\n`

type Defect = typeof OVERWRITE

/** A model that reports each defect whose line it is shown, and stands by it while the line does. */
export function modelThatSees(...defects: Defect[]) {
  return ({ shape, user }: ChatRequest) => {
    const diff = user.slice(user.indexOf('# The diff'))
    const shown = defects.filter(({ quote }) => diff.includes(quote))
    if (shape !== 'verdicts') {
      const facts = { category: 'bug', confidence: 95 }
      const findings = shown.map((defect) => ({ ...facts, ...defect }))
      return { summary: 'Counts items.', findings }
    }
    const claims = [...user.matchAll(/^## Claim (\d+): ([^,]+)/gm)]
    const verdicts = claims.map(([, claim, path]) => ({
      claim: Number(claim),
      holds: shown.some((defect) => defect.path === path)
    }))
    return { verdicts }
  }
}

/** A pull request with the OVERWRITE defect. No run keeps a cache or a workspace. */
export async function openFaultyPull(options: Partial<PullOptions> = {}) {
  const repository = new Repository()
  repository.commit('Open the shop', {
    'README.md': '# Shop\n\nPrices include tax, by `withTax`.\n',
    'src/cart.js': cart('sum += item.price'),
    'src/tax.js': tax('return net * 1.2')
  })
  repository.branch('feature')
  repository.commit('Count items', { 'src/cart.js': cart(OVERWRITE.quote) })
  const github = await startGitHub(repository)
  const pull = github.openPull({ head: 'feature', ...options })
  const gateway = await startGateway()
  gateway.onChat(modelThatSees(OVERWRITE, ROUNDING))

  /** Gives the run's result with the chat requests that it made. */
  const runOn = async (
    event: WorkflowEvent,
    inputs: ActionOptions['inputs'] = {}
  ) => {
    const model = {
      model: 'chat',
      'base-url': gateway.url,
      'api-key': 'key-of-the-gateway'
    }
    const result = await runAction({
      github,
      event,
      inputs: { ...model, cache: false, ...inputs }
    })
    return { ...result, chats: gateway.chats.splice(0) }
  }
  const run = (inputs?: ActionOptions['inputs']) =>
    runOn(pullRequestEvent(pull, 'synchronize'), inputs)

  return {
    ...{ repository, github, pull, gateway, runOn, run },
    push(files: Files = {}) {
      if (Object.keys(files).length > 0) repository.commit('More', files)
      pull.push()
      return run()
    },
    say: (login: string, body: string) =>
      runOn(issueCommentEvent(pull, pull.comment(login, body))),
    replyTo: (index: number, login: string, body: string) =>
      runOn(
        reviewCommentEvent(pull, pull.reply(login, pull.comments[index], body))
      ),
    check: () => github.checkRuns.at(-1),
    summary: () =>
      pull.issueComments.find(({ user }) => user === github.viewer)?.body
  }
}
