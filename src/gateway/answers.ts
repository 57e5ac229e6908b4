import { readdir, readFile, rm, stat, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { redactJson } from '../secrets/secrets.js'
import { writeAtomically } from '../support/atomic-write.js'
import { digest } from '../support/digest.js'
import { parseJson } from '../support/json.js'

const MAX_IDLE_MS = 30 * 86_400_000
const MAX_ENTRIES = 5000

const entrySchema = z.object({
  version: z.literal(1),
  checksum: z.string(),
  value: z.unknown()
})

/**
 * Finished model answers, one file each, so that a run that dies has kept what
 * it paid for. It is a cache: an entry that cannot be read or written is a miss.
 */
export class AnswerStore {
  private pruning?: Promise<void>

  constructor(
    private readonly directory: string | null,
    private readonly prefix = ''
  ) {}

  /** A part of the store that shares no entry with the rest. */
  within(name: string): AnswerStore {
    return new AnswerStore(this.directory, `${this.prefix}${name}/`)
  }

  async get<T>(key: string, schema: z.ZodType<T>): Promise<T | null> {
    if (this.directory === null) return null
    const path = pathOf(this.directory, this.prefix + key)
    const text = await readFile(path, 'utf8').catch(() => '')
    const entry = entrySchema.safeParse(parseJson(text)).data
    if (entry?.checksum !== digest(key, entry?.value)) return null
    const now = new Date()
    await utimes(path, now, now).catch(ignore)
    return schema.safeParse(entry.value).data ?? null
  }

  async put(key: string, answer: unknown): Promise<void> {
    if (this.directory === null) return
    const value = await redactJson(answer)
    const entry = { version: 1, checksum: digest(key, value), value }
    await writeAtomically(
      pathOf(this.directory, this.prefix + key),
      JSON.stringify(entry)
    ).catch(ignore)
    await (this.pruning ??= prune(this.directory).catch(ignore))
  }
}

function pathOf(directory: string, key: string): string {
  return join(directory, `${digest(key)}.json`)
}

async function prune(directory: string): Promise<void> {
  const names = (await readdir(directory)).filter((name) =>
    /^[0-9a-f]{16}\.json/.test(name)
  )
  const entries = await Promise.all(
    names.map(async (name) => {
      const path = join(directory, name)
      // A draft of another write may be gone by now.
      const usedAt = (await stat(path).catch(ignore))?.mtimeMs ?? Date.now()
      return { path, idle: Date.now() - usedAt }
    })
  )
  const stale = entries
    .sort((a, b) => a.idle - b.idle)
    .filter(({ idle }, rank) => idle > MAX_IDLE_MS || rank >= MAX_ENTRIES)
  await Promise.all(stale.map(({ path }) => rm(path, { force: true })))
}

function ignore(): undefined {
  return undefined
}
