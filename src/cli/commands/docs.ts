import { writeFile } from 'node:fs/promises'
import { openCatalog } from '../../catalog/open.js'
import { withoutSending } from '../../catalog/session.js'
import { Codebase } from '../../codebase/codebase.js'
import { auditDocs, docPathsOf } from '../../drift/audit.js'
import type { Snapshot } from '../../git/snapshot.js'
import { auditSarif } from '../../report/docs-sarif.js'
import {
  auditText,
  verificationText
} from '../../report/terminal/docs-audit.js'
import { pathMatcher } from '../../search/search.js'
import { paragraphs } from '../../support/blocks.js'
import { messageOf, UsageError } from '../../support/errors.js'
import type { Contradiction } from '../../verify/claims.js'
import { patchOf } from '../../verify/patch.js'
import { verifyDocs } from '../../verify/verify.js'
import { EXIT, type CliCommand } from '../command.js'
import type { Invocation } from '../invocation.js'

export const docsCommand: CliCommand = {
  name: 'docs',
  description: 'Find the docs that the code at HEAD does not bear out.',
  formats: ['text', 'json', 'sarif'],
  declare(command) {
    command
      .argument('[paths...]', 'Docs, folders or globs. Without any, all docs.')
      .option('--all', 'In text, also list possible drift and aged sections.')
      .option('--verify', 'Have the model check the docs against the code too.')
      .option(
        '--patch <file>',
        'With --verify, write the corrections as a patch.'
      )
  },
  async run(invocation) {
    const { args, format, style } = invocation
    const { run, commit } = await invocation.openHead()
    const model = invocation.isSet('verify') ? run.model : null
    if (invocation.isSet('verify') && !model)
      throw new UsageError(
        '--verify needs a model. Set --model and --base-url.'
      )
    const patchFile = invocation.option('patch')
    if (patchFile !== undefined && !model)
      throw new UsageError('--patch writes what --verify finds. Add --verify.')

    const catalog = await openCatalog(withoutSending(run), commit)
    const matchers = args.map((typed) =>
      pathMatcher(invocation.repositoryPath(run.git, typed))
    )
    const paths = docPathsOf(catalog).filter(
      (path) => args.length === 0 || matchers.some((matches) => matches(path))
    )
    if (args.length > 0 && paths.length === 0)
      throw new UsageError(
        `No doc of the last commit matches ${args.join(', ')}. Check the spelling, or commit it first.`
      )
    const audit = await auditDocs(catalog, paths)
    const verified =
      model &&
      (await verifyDocs(
        run,
        model,
        new Codebase(catalog, run.gateway.redact),
        paths
      ))
    if (verified?.coverage.sections === 0)
      invocation.log.warn(
        'The model read nothing: changelogs, plans and other writing about the past are not verified.'
      )

    if (format === 'sarif')
      invocation.print(auditSarif(audit.findings, verified?.contradictions))
    else if (format === 'json')
      invocation.printJson({
        version: 1,
        ...audit,
        ...(verified && { ...verified, usage: run.gateway.usage() })
      })
    else
      invocation.print(
        paragraphs(
          auditText(audit, style, {
            listsAll: invocation.isSet('all'),
            howToListAll: 'Add --all'
          }),
          verified && verificationText(verified, style)
        )
      )
    if (verified && patchFile !== undefined)
      await writePatch(
        invocation,
        patchFile,
        catalog.snapshot,
        verified.contradictions
      )
    if (model?.refusal) throw model.refusal
    return EXIT.done
  }
}

async function writePatch(
  invocation: Invocation,
  name: string,
  snapshot: Snapshot,
  contradictions: Contradiction[]
): Promise<void> {
  const { patch, unpatched } = await patchOf(snapshot, contradictions)
  for (const path of unpatched)
    invocation.log.warn(
      `${path} is not UTF-8, so the patch leaves it out. Save it as UTF-8.`
    )
  await writeFile(invocation.pathOf(name), patch).catch((error: unknown) => {
    throw new UsageError(
      `--patch is "${name}", which cannot be written (${messageOf(error)}). Name another file; the answers are cached.`
    )
  })
}
