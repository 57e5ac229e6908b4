import { words } from '../../support/text.js'
import { packageOf } from '../java/packages.js'
import type { Language } from '../language.js'
import { withoutSlashComments } from '../toolkit/comments.js'
import { COMPARED, DASHED, flagAfter } from '../toolkit/flags.js'
import { packageResolver } from '../toolkit/packages.js'
import { grammar } from './grammar.js'

const BUILTINS = `String Int Long Boolean Double Float Unit Any Nothing List Map Set MutableList Pair Result it let run apply also with
  listOf mapOf setOf emptyList mutableListOf require check error println lazy map filter first firstOrNull forEach isEmpty
  isNotEmpty toString toList copy size value`

export const kotlin: Language = {
  id: 'kotlin',
  name: 'Kotlin',
  family: 'java',
  extensions: ['kt', 'kts'],
  recognises: null,
  listingNames: ['kotlin'],
  isSource: true,
  withoutComments: withoutSlashComments,
  grammar,
  outline: null,
  scoping: { shares: packageOf, ambient: null, hasBareMembers: true },
  imports: {
    manifests: null,
    resolver: packageResolver,
    unit: 'file',
    freeToCycle: null
  },
  builtins: () => words(BUILTINS),
  flags: [
    flagAfter(/\boption\(/, DASHED), // Clikt
    COMPARED
  ],
  traits: ['open-types', 'named-arguments'],
  advice: []
}
