import { isDeepStrictEqual } from 'node:util'
import type { Settings } from '../../settings/settings.js'
import { UsageError } from '../../support/errors.js'
import type { JsonObject } from '../../support/json.js'

/** What a server accepts. It is learnt from refusals. */
export interface Abilities {
  route: 'chat' | 'responses'
  /** Whether a refusal may still send the request to the Responses API. */
  mayMove: boolean
  stream: boolean
  /** Whether it takes the fields that only add to a reply: a stream's usage, and sealed reasoning. */
  extras: boolean
  /** Claude caches only what is marked. Null until a model is known to be Claude. */
  cacheMarks: boolean | null
  capField: 'max_tokens' | 'max_completion_tokens'
  format: 'json_schema' | 'json_object' | 'text'
  tools: boolean
  systemRole: boolean
}

export const CLAUDE = /claude|anthropic|sonnet|opus|haiku/i

export function firstAbilities({
  api,
  stream,
  baseUrl = '',
  model = ''
}: Settings): Abilities {
  const isOpenAi = /(^|\.)api\.openai\.com$/.test(new URL(baseUrl).hostname)
  return {
    route:
      api === 'responses' || (api === 'auto' && isOpenAi)
        ? 'responses'
        : 'chat',
    mayMove: api === 'auto' && !isOpenAi,
    stream,
    extras: true,
    cacheMarks: CLAUDE.test(model) || null,
    // A server that dislikes this one says so. Ollama ignores the other in silence.
    capField: 'max_tokens',
    format: 'json_schema',
    tools: true,
    systemRole: true
  }
}

/** For a refusal that names nothing. */
export const PLAINEST: Partial<Abilities> = {
  stream: false,
  extras: false,
  cacheMarks: false,
  format: 'text'
}

/** Fields that would slip past the budget or the consent, and what to use instead. */
const RESERVED_OPTIONS: Record<string, string> = {
  model: 'Use model.',
  max_tokens: 'Use max-output-tokens.',
  max_completion_tokens: 'Use max-output-tokens.',
  max_output_tokens: 'Use max-output-tokens.',
  tools: 'Use the tools setting.',
  stream: 'Use the stream setting.',
  messages: 'Remove it.',
  input: 'Remove it.',
  n: 'Remove it.'
}

export function checkRequestOptions({ requestOptions }: Settings): void {
  for (const [field, advice] of Object.entries(RESERVED_OPTIONS)) {
    if (field in requestOptions)
      throw new UsageError(
        `request-options sets "${field}", which Patina must control. ${advice}`
      )
  }
}

const POINTS_TO_RESPONSES =
  /\/responses|responses (api|endpoint)|not a chat model|chat ?completions? (operation|endpoint|api).{0,40}\bnot\b|unsupported_api_for_model/i
const LACKS =
  /support|enable|requires|not (allowed|permitted|available)|unavailable|unknown|unrecogni[sz]ed|extra (inputs|fields)|no endpoints/i
const FORMAT =
  /response[ _]?(format|mime|schema)|text\.format|json[ _](schema|object|mode)|structured[ _]output|grammar|guided/i
const SYSTEM_ROLE =
  /system.{0,20}(role|message|instruction)|role.{0,40}system|developer instruction/i

/** The abilities without what a refusal names, or null if it names nothing that can go. */
export function relax(
  abilities: Abilities,
  refused: JsonObject,
  refusal: string
): Abilities | null {
  const { route, mayMove, format } = abilities
  const changes: [boolean, Partial<Abilities>][] = [
    [
      mayMove && POINTS_TO_RESPONSES.test(refusal),
      { route: 'responses', mayMove: false }
    ],
    [
      route === 'chat' && /\bmax_tokens\b/.test(refusal),
      { capField: 'max_completion_tokens' }
    ],
    [
      /stream_options|include_usage|encrypted.content|\binclude\b/i.test(
        refusal
      ),
      { extras: false }
    ],
    [/\bstream(ing)?\b/i.test(refusal), { stream: false }],
    [
      abilities.cacheMarks === true &&
        /cache|content.{0,60}string/i.test(refusal),
      { cacheMarks: false }
    ],
    [SYSTEM_ROLE.test(refusal), { systemRole: false }],
    [
      'tools' in refused &&
        /tool|function[ _-]?call/i.test(refusal) &&
        LACKS.test(refusal),
      { tools: false }
    ],
    [
      ('response_format' in refused || 'text' in refused) &&
        FORMAT.test(refusal),
      { format: format === 'json_schema' ? 'json_object' : 'text' }
    ]
  ]
  const next = changes
    .filter(([isNamed]) => isNamed)
    .map(([, change]) => ({ ...abilities, ...change }))
    .find((other) => !isDeepStrictEqual(other, abilities))
  return next ?? null
}

/** What people must be told of the abilities that were given up, each with its remedy. */
export function lossesBetween(before: Abilities, after: Abilities): string[] {
  return [
    before.tools &&
      !after.tools &&
      'refuses tools, so the model sees only its prompt. Choose a model or an api that has them, or set tools to false',
    before.stream &&
      !after.stream &&
      'refuses to stream, so a proxy may end a long answer. Set stream to false to skip the attempt',
    before.format !== after.format &&
      'refuses a JSON schema, so its answers may stray from their shape. Choose a server with structured output, or set response_format to null in request-options',
    before.cacheMarks &&
      after.cacheMarks === false &&
      'refuses cache_control, so every turn is paid in full. Use a gateway that passes it on'
  ].filter((loss) => typeof loss === 'string')
}
