import type {
  SecretLintRuleContext,
  SecretLintRuleReportDescriptor,
  SecretLintSourceCode
} from '@secretlint/types'
import type { Match } from './match.js'

/** These report a whole URL or need a file; patterns.ts covers their ground. */
const REPLACED_RULES = /-(basicauth|database-connection-string|gcp|privatekey)$/

/**
 * Runs the preset's scanners without `@secretlint/core`. Its profiler keeps a
 * record of every call, and it obeys `secretlint-disable` comments, with which
 * a pull request could have its credentials sent.
 */
export async function loadSecretlint(): Promise<(text: string) => Match[]> {
  const { rules } = await import('@secretlint/secretlint-rule-preset-recommend')
  let reports: SecretLintRuleReportDescriptor[] = []
  const context: SecretLintRuleContext = {
    sharedOptions: {},
    createTranslator: () => (messageId, data) => ({
      message: '',
      messageId: String(messageId),
      data
    }),
    report: (report) => reports.push(report),
    ignore: () => undefined
  }
  const scanners = rules
    .filter(({ meta }) => !meta.id.endsWith('-filter-comments'))
    .filter(({ meta }) => !REPLACED_RULES.test(meta.id))
    .map((rule) => rule.create(context, {}))

  return (text) => {
    reports = []
    const source = { content: text, filePath: 'text' } as SecretLintSourceCode
    for (const scanner of scanners) void scanner.file?.(source)
    return reports.map((report) => toMatch(report, text))
  }
}

function toMatch(
  { message, range }: SecretLintRuleReportDescriptor,
  text: string
): Match {
  // Some rules give the value's length but the offset of the name before it.
  const length = range[1] - range[0]
  const value = Object.values((message.data ?? {}) as object).find(
    (field): field is string =>
      typeof field === 'string' && field.length === length
  )
  const start = Math.max(range[0], text.indexOf(value ?? '', range[0]))
  return { kind: nameOf(message.messageId), start, end: start + length }
}

const BRANDS = [
  '1Password',
  'Anthropic',
  'API',
  'AWS',
  'Databricks',
  'Docker',
  'Figma',
  'GitHub',
  'GitLab',
  'Grafana',
  'Groq',
  'HashiCorp',
  'HuggingFace',
  'Linear',
  'Notion',
  'OpenAI',
  'SendGrid',
  'Shopify',
  'Slack',
  'Vault',
  'Vercel'
]

/** `GITHUB_TOKEN` and `AWSSecretAccessKey`, as a sentence would name them. */
function nameOf(messageId: string): string {
  return messageId
    .replace(/^OPS_/, '1PASSWORD_')
    .replace(/^Incoming/, 'Slack')
    .split(/_|(?<=[A-Za-z])(?=[A-Z][a-z])/)
    .map((word) => word.toLowerCase())
    .map((word) => BRANDS.find((name) => name.toLowerCase() === word) ?? word)
    .join(' ')
}
