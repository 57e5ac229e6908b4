import { unique } from '../support/collections.js'
import { GitError, type Git } from './git.js'

/** Reads many objects with one process. A missing one is absent from the result. */
export async function readObjects(
  git: Git,
  ids: Iterable<string>
): Promise<Map<string, Buffer>> {
  const objects = new Map<string, Buffer>()
  const wanted = unique(ids)
  if (wanted.length === 0) return objects
  const output = await git.bytes(['cat-file', '--batch', '--buffer'], {
    input: `${wanted.join('\n')}\n`
  })
  let offset = 0
  for (const id of wanted) {
    const headerEnd = output.indexOf('\n', offset)
    const header = output.toString('utf8', offset, headerEnd)
    offset = headerEnd + 1
    if (header.endsWith(' missing')) continue
    const size = Number(header.split(' ')[2])
    objects.set(id, output.subarray(offset, offset + size))
    offset += size + 1
  }
  return objects
}

/** Stops once it has more than `maxBytes`. Null if the name is no blob here. */
export async function readBlobStart(
  git: Git,
  name: string,
  maxBytes: number
): Promise<Buffer | null> {
  const parts: Buffer[] = []
  let size = 0
  try {
    for await (const part of git.stream(['cat-file', 'blob', name])) {
      parts.push(part)
      size += part.length
      if (size > maxBytes) break
    }
  } catch (error) {
    if (error instanceof GitError) return null
    throw error
  }
  return Buffer.concat(parts)
}
