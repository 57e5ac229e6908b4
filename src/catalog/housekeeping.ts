import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'

// Tidying is never worth failing a run for, so nothing here throws.

/** A younger file may belong to a save that another run is in the middle of. */
const STRAY_AFTER_MS = 10 * 60_000

export function listFiles(directory: string): Promise<string[]> {
  return readdir(directory).catch(() => [])
}

export async function removeFiles(
  directory: string,
  names: readonly string[]
): Promise<void> {
  await Promise.allSettled(names.map((name) => rm(join(directory, name))))
}

/** Removes what killed runs left behind. */
export async function sweepStrays(
  directory: string,
  isStray: (name: string) => boolean
): Promise<void> {
  const names = (await listFiles(directory)).filter(isStray)
  await Promise.allSettled(
    names.map(async (name) => {
      const path = join(directory, name)
      const { mtimeMs } = await stat(path)
      if (Date.now() - mtimeMs > STRAY_AFTER_MS) await rm(path)
    })
  )
}
