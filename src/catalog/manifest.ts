import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { writeAtomically } from '../support/atomic-write.js'
import { digest } from '../support/digest.js'
import { codeOf } from '../support/errors.js'

/** Raise it when a part's layout or meaning changes. Stored embeddings do not depend on it. */
const FORMAT = 2

const MANIFEST_FILE = 'manifest.json'

const manifestSchema = z.object({
  format: z.literal(FORMAT),
  commit: z.string(),
  chunker: z.int(),
  /** A digest of the attribute files that the content was judged under. */
  attributes: z.string(),
  embeddingModel: z.string().nullable(),
  dimension: z.int().nullable(),
  parts: z.record(
    z.string(),
    z.object({
      file: z.string().regex(/^[\w-]+\.\w+\.bin$/),
      bytes: z.int(),
      crc32: z.int()
    })
  )
})

export type Manifest = z.infer<typeof manifestSchema>

export async function readManifest(
  directory: string
): Promise<Manifest | 'absent' | 'damaged' | 'other-format'> {
  try {
    const { checksum, ...fields } = JSON.parse(
      await readFile(join(directory, MANIFEST_FILE), 'utf8')
    ) as Record<string, unknown>
    if (typeof fields.format === 'number' && fields.format !== FORMAT) {
      return 'other-format'
    }
    return checksum === digest(fields)
      ? manifestSchema.parse(fields)
      : 'damaged'
  } catch (error) {
    const isAbsent = ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')
    return isAbsent ? 'absent' : 'damaged'
  }
}

export async function writeManifest(
  directory: string,
  contents: Omit<Manifest, 'format'>
): Promise<void> {
  const fields = { format: FORMAT, ...contents }
  await writeAtomically(
    join(directory, MANIFEST_FILE),
    JSON.stringify({ ...fields, checksum: digest(fields) })
  )
}
