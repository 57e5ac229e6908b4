import { folderOf } from '../../support/paths.js'
import { words } from '../../support/text.js'
import type { Language } from '../language.js'
import { withoutSlashComments } from '../toolkit/comments.js'
import { COMPARED, flagAfter, QUOTED } from '../toolkit/flags.js'
import { grammar } from './grammar.js'
import { goResolver } from './resolver.js'

const BUILTINS = `append cap clear close copy delete len make max min new panic recover any bool byte error float32 float64 int int32
  int64 rune string uint uint8 uint32 uint64 Error Errorf Is As Sprintf Lock Unlock RLock RUnlock Close Done Err Stop
  context errors fmt io os sort strconv strings sync time`

export const go: Language = {
  id: 'go',
  name: 'Go',
  family: 'go',
  extensions: ['go'],
  recognises: null,
  listingNames: ['golang'],
  isSource: true,
  withoutComments: withoutSlashComments,
  grammar,
  outline: null,
  scoping: { shares: folderOf, ambient: null, hasBareMembers: false },
  imports: {
    manifests: /^go\.mod$/,
    resolver: goResolver,
    unit: 'folder',
    freeToCycle: null
  },
  builtins: () => words(BUILTINS),
  flags: [
    flagAfter(
      /(?:[fF]lags?(?:Set)?(?:\(\))?|\bf|\bfs)\.(?:Bool|String|U?[iI]nt|Float|Duration|Count|Var|Func|IP)\w*\((?:[^,"\n]{1,80},)?/,
      QUOTED
    ), // flag, pflag
    flagAfter(/Flag\{\s*Name:/, QUOTED), // urfave/cli
    flagAfter(/\.Flag\(/, `${QUOTED},`), // kingpin
    /\blong:"([\w-]+)"/g, // go-flags
    COMPARED
  ],
  advice: [],
  traits: []
}
