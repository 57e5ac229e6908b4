import { words } from '../../support/text.js'
import type { Language } from '../language.js'
import { withoutSlashComments } from '../toolkit/comments.js'
import { COMPARED, DASHED, flagAfter, QUOTED } from '../toolkit/flags.js'
import { grammar } from './grammar.js'
import { packageOf } from './packages.js'
import { javaResolver } from './resolver.js'

const BUILTINS = `String Integer Long Boolean Double Object Math System Thread Exception RuntimeException IllegalArgumentException
  IllegalStateException equals hashCode toString isEmpty isBlank length size get contains trim close min max abs`

export const java: Language = {
  id: 'java',
  name: 'Java',
  family: 'java',
  extensions: ['java'],
  recognises: null,
  listingNames: [],
  isSource: true,
  withoutComments: withoutSlashComments,
  grammar,
  outline: null,
  scoping: { shares: packageOf, ambient: null, hasBareMembers: true },
  imports: {
    manifests: null,
    resolver: javaResolver,
    unit: 'file',
    freeToCycle: null
  },
  builtins: () => words(BUILTINS),
  flags: [
    flagAfter(/\bnames? ?= ?\{?/, DASHED), // picocli, JCommander, args4j
    flagAfter(/(?:\.longOpt\(|\.accepts\(|Option\("\w",)/, QUOTED), // Commons CLI, JOpt
    COMPARED
  ],
  advice: [],
  traits: ['generated-accessors']
}
