import type { Reply } from '../loopback.js'

/** Thrown anywhere in the double, it becomes GitHub's error reply. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly errors?: unknown[]
  ) {
    super(message)
  }

  reply(): Reply {
    const { status, message, errors } = this
    return { status, body: { message, errors, status: String(status) } }
  }
}

export const notFound = () => new Refusal(404, 'Not Found')

export const forbidden = () =>
  new Refusal(403, 'Resource not accessible by integration')

/** The review routes list their errors as strings. */
export const unprocessable = (reason: string) =>
  new Refusal(422, 'Unprocessable Entity', [reason])

/** The other routes list them as objects. */
export const validationFailed = (field: string, message: string) =>
  new Refusal(422, 'Validation Failed', [{ code: 'custom', field, message }])

export function found<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw notFound()
  return value
}

const MAX_BODY_BYTES = 65_536

/** GitHub's message speaks of characters. Bytes are the stricter reading. */
export function checkBody(body: string) {
  if (body.trim() === '') throw validationFailed('body', 'Body cannot be blank')
  if (Buffer.byteLength(body) > MAX_BODY_BYTES) {
    throw validationFailed(
      'body',
      'Body is too long (maximum is 65536 characters)'
    )
  }
  return body
}

/** One page of a list. Like GitHub's, its links name the repository by id. */
export function page(url: URL, items: unknown[], key?: string): Reply {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100)
  const current = Number(url.searchParams.get('page') ?? 1)
  const last = Math.ceil(items.length / size)
  const link = (rel: string, number: number) => {
    const target = new URL(
      url.href.replace(/\/repos\/[^/]+\/[^/]+/, '/repositories/1')
    )
    target.searchParams.set('page', String(number))
    return `<${target.href}>; rel="${rel}"`
  }
  const links = [
    ...(current > 1 ? [link('prev', current - 1), link('first', 1)] : []),
    ...(current < last ? [link('next', current + 1), link('last', last)] : [])
  ]
  const slice = items.slice((current - 1) * size, current * size)
  return {
    status: 200,
    body: key ? { total_count: items.length, [key]: slice } : slice,
    headers: links.length > 0 ? { link: links.join(', ') } : {}
  }
}
