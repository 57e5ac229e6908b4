import { createHash } from 'node:crypto'

/** Repeatable characters that look random, so that no credential stands in the tree. */
export function randomText(length: number, seed = '') {
  return createHash('shake256', { outputLength: length * 2 })
    .update(seed)
    .digest('base64')
    .replace(/\W/g, '')
    .slice(0, length)
}

export const githubToken = (seed = '') => `ghp_${randomText(36, seed)}`
