/** Folders and files that record what once was: their dead names are no fault. */
const PAST_PATHS = [
  /(^|[/_. -])(change-?_?logs?|changes|changesets?|history|news|newsfragments|release[-_ ]?notes?|relnotes|releases|what'?s[-_ ]?new|breaking|deprecations?|announcements?|post-?mortems?)([/_. \d-]|$)/i,
  /(^|[/_. -])(migrat(e|ing|ion)|upgrad(e|es|ing)|porting)([/_. \d-]|$)/i,
  // `old-docs/` is the past, and `legacy-api/` a part of the product.
  /(^|[/_. -])(blogs?|posts|archived?|archives|legacy|old|previous|outdated|deprecated|obsolete|superseded|versioned|meetings?|minutes)([_. -](doc\w*|posts?|notes|plans|versions?|sidebars|v?\d[^/]*))?\//i,
  /(^|\/)(v\d+(\.[\dx]+)*|(v|version-?|release-?)?\d+(\.[\dx]+)+)(\/|\.[a-z]+$)/i,
  /(^|[/_-])(19|20)\d\d[-_/]\d\d[-_/]/,
  /(^|\/)[^/]*(licen[cs]es?|copying|notices?|authors|credits|contributors|contributions|acknowledge?ments)\.[a-z]+$|(^|\/)[^/]*(licen[cs]es?|notices?)\//i
]

/** Plans and decisions speak for the day they were written, and comparisons for other projects. */
const RECORD_PATHS = [
  /(^|[/_.-])(adrs?|decisions?|rfcs?|proposals?|plans?|planning|roadmap|todo|designs?|spec(ification)?s?|research|drafts?|outlines?|ideas?|wip|prds?|phase|compatibility|comparisons?|alternatives|vs)([/_.-]|$)/i,
  // Notes on work that was done.
  /(^|[/_.-])(journal|diary|handoffs?|tickets|completed|done|(dev|work)-?logs?|progress|retrospectives?|investigations?|findings|backlog|feature[_-]requests?|wishlist|stories|sprints?)([/_.-]|$)/i,
  /[_-](summary|report|analysis|review|audit|complete|fix(es)?)\.\w+$/i,
  /(^|[/_.-])(memor(y-bank|ies)|scratch(pad)?|evals|notes|sessions?-\w+)\//i,
  /(^|\/)(\.\w+\/tasks|\.?(issues|thoughts|epics))\/|(^|\/)tasks?[-_/]\d/i,
  // Numbered proposals.
  /(^|\/)([a-z]{2,4}[_-]\d{3,4}|0\d{3})[_.-][^/]*$/i,
  // Pages that may be about another version.
  /(^|[/_.-])(v\d+|\d+\.x)([/_.-]|$)|(^|[/_.-])(legacy|old|classic|deprecated)(\/|[_.-][^/]*$)/i
]

/** Not the head of a table's column. */
const STATUS_FIELD =
  /^[\s*_#>|:-]{0,8}status[*_ ]{0,3}(:|\|(?!.*\n[ |:]*-[ |:-]*$))/im

/** Other plain text is mostly data or saved output. */
const TEXT_MANUAL = /^[^/]+$|(^|\/)(docs?\/|documentation\/|manual\/|readme)/i

const RETIRED_STATUS =
  /^[\s*_#>|:-]{0,8}status[\s*_:|"'[-]{1,12}(superseded|deprecated|rejected|obsolete|withdrawn|archived)|^[\s*_>-]{0,8}superseded[ -]by\b|\bthis (document|page|guide|doc) is (now )?(outdated|obsolete|deprecated|archived|out of date|no longer)/im

const PAST_HEADING =
  /\b(change ?log|release notes|what'?s new|breaking|removed|removals?|renamed|legacy|(?<!\b(?!version|release|revision|change|project|brief|some)\w+ )history|backwards?[ -](in)?compatib\w+|changes (in|from|since)|licen[cs]e)\b|^\W*(v|version |release )?\d+\.\d+\.[\dx]+\b|^\W*(v|version |release )\d+\.\d|^\W*(before|old)\W*$/i

/** A move between versions, unlike "Turn off the nightly upgrade of nodes". */
const UPGRADE_HEADING =
  /^[\W\d]*(how (to|do I) )?(migrat(e|ing|ion)|upgrad(e|ing))\b|\b(migrat(e|ing|ion)|upgrad(e|ing))(\W*$|:| (guide|notes|path|steps|instructions)\b|\b.*\b(from\b|to\b|v?\d))/i

const PAST_WORDING =
  /\b((?<!\b(be|is|are|get|gets) )(removed|renamed|dropped|deleted|replaced|retired)|\d (drops|removes)|no longer|formerly|previously|(?<!\b(is|are|be|been|being|was|were|and|also|often|only)\s|[,(] ?)used to (be|have)|superseded|in favou?r of|replaces|replacement for|(was|were) (called|named|known)|(older|earlier|previous|prior|old|past) (\w+ )?(versions?|releases?|names?|api|syntax|way)|(before|prior to|until|up to) (\w+ ){0,2}v?\d+(\.\d|\b(?<=v\d+))|(does not|doesn't|do not|don't) exist)/i

const HEDGED_WORDING =
  /\b(deprecated|obsolete|legacy|historical(ly)?|hypothetical|imagine|suppose|consider an?|let's say|instead of|rather than|unlike|(from|by|in|see|via)\s+(the\s+)?(?!this\b|the\b)\S+\s+(package|library|gem|crate|plugin))\b/i

/** Changelogs, release posts, migration guides, versioned docs, licences and the like. */
export function isAboutThePast(path: string): boolean {
  return PAST_PATHS.some((pattern) => pattern.test(path))
}

/** A doc states its status within this many lines. */
const OPENING_LINES = 25

export function isRecord(path: string, lines: readonly string[]): boolean {
  const opening = lines.slice(0, OPENING_LINES).join('\n')
  return (
    RECORD_PATHS.some((pattern) => pattern.test(path)) ||
    (path.endsWith('.txt') && !TEXT_MANUAL.test(path)) ||
    (STATUS_FIELD.test(opening) && !/readme/i.test(path))
  )
}

/** Whether the opening of a doc says that it no longer holds. */
export function isRetired(lines: readonly string[]): boolean {
  return RETIRED_STATUS.test(lines.slice(0, OPENING_LINES).join('\n'))
}

export function isPastHeading(title: string): boolean {
  return PAST_HEADING.test(title.trim()) || UPGRADE_HEADING.test(title)
}

export function tellsOfThePast(prose: string): boolean {
  return PAST_WORDING.test(prose.replace(/\s+/g, ' '))
}

/** Whether a listing sets old code against new. */
export function showsThePast(code: string): boolean {
  return /^[ \t]*(\/\/|#|\/\*|<!--) *(before|old|previously|instead of|v\d|bad|wrong|incorrect|avoid|don't|❌)/im.test(
    code
  )
}

/** Whether a text calls for the end of a name, as a plan does. */
export function callsForTheEndOf(name: string, surroundings: string): boolean {
  const before = surroundings.slice(0, Math.max(0, surroundings.indexOf(name)))
  return /\b(replace|drop|remove|delete|rename|retire)(\s+\S+){0,2}\s*$/i.test(
    before.slice(-80)
  )
}

export function isHedged(prose: string): boolean {
  return HEDGED_WORDING.test(prose)
}
