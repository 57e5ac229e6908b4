import { fateOf } from '../../drift/drift.js'
import { unique } from '../../support/collections.js'
import type { DriftClaim } from '../measures/drift-claims.js'
import { fixCount } from '../measures/files.js'
import type { FunctionMeasure } from '../measures/functions.js'
import type { Survey } from '../survey.js'

/** What the index measured, one fact a line, so that the model can speak of more than its sample. */
export function factsOf(survey: Survey): string[] {
  const place = ({ symbol, path, startLine }: FunctionMeasure): string =>
    `${symbol ?? 'code'} at ${path}:${startLine}`
  const facts = {
    'Source languages': survey.languages.map(
      ({ name, lines, testLines }) =>
        `${name} (${lines} lines, and ${testLines} of tests)`
    ),
    'Infrastructure tools': survey.infrastructure.tools.map(
      ({ name, files }) => `${name} (${files} files)`
    ),
    'Secrets come from': unique(
      survey.infrastructure.secrets.map(({ origin }) => origin)
    ),
    'Largest modules': survey.modules.modules.map(
      ({ name, lines, imports }) =>
        `${name} (${lines} lines${imports.length > 0 ? `, imports ${imports.join(' ')}` : ''})`
    ),
    'Most imported': survey.dependedOn.map(
      ({ module, importers }) => `${module} (by ${importers})`
    ),
    'Import cycles': survey.cycles.map(({ loop }) =>
      [...loop, loop[0]].join(' > ')
    ),
    'Changed most': survey.hotspots.map(
      (block) =>
        `${place(block)} (${block.activity.totalCommitCount} commits, ${block.activity.commitCount} of them recent)`
    ),
    'Old, and often fixed': survey.legacy.map(
      (block) =>
        `${place(block)} (${fixCount(block.activity)} fixes in ${block.activity.totalCommitCount} commits)`
    ),
    'Written mostly by one person': survey.silos.map(({ path }) => path),
    'Change together': survey.coupled.map(
      ({ path, companion }) => `${path} with ${companion}`
    ),
    'Declared dependencies': survey.stack
      .filter(({ dependencies }) => dependencies.length > 0)
      .map(
        ({ path, platform, dependencies }) =>
          `${path} (${platform}): ${dependencies.slice(0, 40).join(' ')}`
      )
  }
  return Object.entries(facts)
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => `- ${label}: ${items.join('; ')}`)
}

/** Possible drift, numbered from 1 for the model to confirm. */
export function numberedDrift(claims: readonly DriftClaim[]): string[] {
  return claims.map(({ name, kind, doc, code, ...drift }, at) =>
    [
      `- Suspect ${at + 1}: the ${kind} ${name} ${fateOf(drift)}.`,
      code && `${code.path} had ${JSON.stringify(code.text)}.`,
      `${doc.path}:${doc.line} says ${JSON.stringify(doc.text)}`
    ]
      .filter(Boolean)
      .join(' ')
  )
}
