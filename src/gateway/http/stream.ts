import { isJsonObject, type JsonObject } from '../../support/json.js'

/** These arrive whole, and some servers repeat them in every chunk. */
const WHOLE_FIELDS = [
  'role',
  'id',
  'type',
  'format',
  'name',
  'model',
  'signature',
  'finish_reason',
  'channel'
]
const LAST_EVENTS = [
  'response.completed',
  'response.incomplete',
  'response.failed'
]

/** The body that a stream's events stand for. Null if they end before the answer does. */
export function assemble(
  events: readonly JsonObject[],
  sawEnd: boolean
): JsonObject | null {
  return events.some(({ type }) => String(type).startsWith('response.'))
    ? assembleResponse(events)
    : assembleCompletion(events, sawEnd)
}

function assembleResponse(events: readonly JsonObject[]): JsonObject | null {
  const response = events.findLast(({ type }) =>
    LAST_EVENTS.includes(String(type))
  )?.response
  if (!isJsonObject(response)) return null
  const items = events
    .filter(({ type }) => type === 'response.output_item.done')
    .map(({ item }) => item)
  const hasOutput = Array.isArray(response.output) && response.output.length > 0
  return hasOutput ? response : { ...response, output: items }
}

/** The SDK's own accumulator overwrites the fields that it does not know, and thinking is among them. */
function assembleCompletion(
  events: readonly JsonObject[],
  sawEnd: boolean
): JsonObject | null {
  const body: JsonObject = {}
  const choice: JsonObject = {}
  for (const { choices, ...rest } of events) {
    for (const [field, value] of Object.entries(rest))
      body[field] = value ?? body[field]
    const [first] = Array.isArray(choices) ? choices.filter(isJsonObject) : []
    const { delta, message, ...fields } = first ?? {}
    mergeInto(choice, { ...fields, message: delta ?? message })
  }
  return choice.finish_reason || (sawEnd && choice.message)
    ? { ...body, choices: [{ message: {}, ...choice }] }
    : null
}

function mergeInto(whole: JsonObject, piece: JsonObject): void {
  for (const [field, value] of Object.entries(piece)) {
    const known = whole[field]
    if (value === null || value === undefined || field === '__proto__') continue
    if (typeof known === 'string' && typeof value === 'string')
      whole[field] = WHOLE_FIELDS.includes(field)
        ? value || known
        : known + value
    else if (isJsonObject(known) && isJsonObject(value)) mergeInto(known, value)
    else if (Array.isArray(known) && Array.isArray(value))
      for (const item of value) addItem(known, item)
    else whole[field] = value
  }
}

/** A piece goes on with the item of its index, or else with the last, unless it plainly starts another. */
function addItem(items: unknown[], piece: unknown): void {
  const open =
    isJsonObject(piece) &&
    items
      .filter(isJsonObject)
      .findLast(({ index }) => index === (piece.index ?? index))
  const differs = (field: string): boolean =>
    Boolean(
      open &&
      isJsonObject(piece) &&
      open[field] &&
      piece[field] &&
      open[field] !== piece[field]
    )
  // A signature closes a block of thinking, and encrypted data is whole.
  if (!open || differs('id') || differs('type') || open.signature || open.data)
    items.push(piece)
  else mergeInto(open, piece)
}
