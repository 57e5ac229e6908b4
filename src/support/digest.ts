import { createHash } from 'node:crypto'

/** A stable 64-bit name, in hex, for anything that JSON can express. */
export function digest(...parts: unknown[]): string {
  return createHash('sha256')
    .update(JSON.stringify(parts))
    .digest('hex')
    .slice(0, 16)
}
