// Instruction files mix rules for the code with tours, commands and ways of
// working, which no diff can break. A passage is set aside only on evidence, so
// one in unforeseen words, or in another language, stays in a review.

interface PlacedText {
  text: string
  headings: readonly string[]
  leadIn: string | null
}

function anyOf(...alternatives: string[]): RegExp {
  return new RegExp(`(?<!\\w)(${alternatives.join('|')})(?!\\w)`, 'i')
}

const OUTSIDE_TOOL = 'notion|jira|confluence|obsidian|trello|asana'

const CODE_HEADING = anyOf(
  'style|conventions?|standards?|principles|patterns?|naming|best practices',
  'rules|constraints|invariants|boundaries|security|gotchas|pitfalls',
  'error handling|(cod(e|ing)|testing|design|api) (guidelines|requirements)'
)
/** Wins over `CODE_HEADING`, as in "Commit message conventions". */
const PROCESS_HEADING = anyOf(
  'commit (messages?|conventions?|guidelines|format|style)|^\\W*commits?\\W*$',
  'branching (model|strategy)|branch (nam\\w+|workflow)|git (workflow|etiquette)',
  '(pr|pull request) (titles?|descriptions?|process|workflow)|note[- ]taking',
  '(communication|response) style|personality|(issue|task) tracking',
  `(${OUTSIDE_TOOL})(?!.*(api|client|integration|provider|connector|plugin))`
)
const BACKGROUND_HEADING = anyOf(
  'git|prs?|pull requests?|mcp servers|skills|sub-?agents',
  'workflow|commands|set(ting)? ?up|install\\w*|prerequisites|getting started',
  'quick ?(start|reference)|running|building|releas(e|es|ing)|troubleshooting',
  'debugging|tooling|aliases|overview|about|what is|stack|hardware|urls|links',
  '(repo\\w*|project|directory) (layout|structure|map)|key (files|\\w+ dirs)',
  'see also|further reading|resources$|reference docs|licen[cs]e'
)

const DIRECTIVE =
  /\b(must|never|always|do not|don['’]t|avoid|prefer|should|shall|forbidden|required?s?|needs? to|only|no)\b|^\W*(\w+\W{0,2}: \W*)?(use|keep|add|write|include|update|follow|put|return|ensure|make sure) /i

/** A table row, a link, or a label with its value. */
const LISTING = /^\W*(\||\[|[^.:]{1,40}(:\**| [-–—]) )/

const PROGRAM =
  '\\./[\\w/-]+(\\.sh| )|(npm|npx|pnpm|yarn|bunx?|deno|make|just|task|uvx?|pip|poetry|pytest|tox|ruff|cargo|go|mvn|gradle|dotnet|bundle|rake|composer|docker|kubectl|helm|terraform|ansible\\S*|git|gh|brew) '

/** Something that a person or an agent does, and that leaves no trace in a diff. */
const ACT = anyOf(
  `run\\b[^.]*\`[^\`]* [^\`]*\`|\`(${PROGRAM})[^\`]*\``,
  'run (the |all )?(\\w+ )?(tests|test suite|linters?|checks)',
  'commit (messages?|directly|subjects?|titles?)|(conventional|sign(ed)?) commits',
  '(feature|topic|main|master|release|new) branch(es)?|`[^`]+` branch|branch names?',
  'rebase|squash|force[- ]push|(pr|pull request) (titles?|descriptions?|templates?)',
  '(open|create|submit|merge) (an?|the) (\\w+ )?(pr|pull request|issue|ticket)',
  'before (you )?(respond|answer|work|edit)(ing)?|name (your )?branch(es)?',
  '(run|lint|format|test|read|review|pull|check with)\\b[^.]*before (you )?(commit|push|start)(t?ing)?',
  '(ask|tell|confirm with) (the user|me|first|for permission)',
  '(unless|when) the user (explicitly )?asks|shell alias(es)?|kubectl',
  `(in|to|on|into|use|update|check) (the |an? )?(${OUTSIDE_TOOL})`,
  '(use|via|invoke|prefer) (the )?(\\S+ ){0,2}(mcp|skills?|sub-?agents?)',
  'guidance (for|to) (claude|ai|agents|coding agents)|read when',
  'scratchpad|your (answers|responses|replies)|use `\\w+` for `\\w+ -\\w+`'
)

/** Something that a diff shows, even in a sentence about a command or a commit. */
const IN_A_DIFF = anyOf(
  '(re)?generate[ds]?|migrations?|lock ?files?|changelog|changesets?|secrets?',
  'credentials|dockerfiles?|scripts?(?!/)|functions?|methods?|imports?|class(es)?',
  'clients?|calls?|apis?|endpoints?|dependenc(y|ies)|comments?|docstrings?',
  '(add|write|include|have|needs?|update) (\\w+ ){0,2}(tests?|docs)|in (ci|code)',
  "(never|not|don['’]t) (commit|check in) (?!directly|to |without|unless)\\S+",
  'user input|validat\\w+|saniti[sz]\\w+|passwords?|tokens?|webhooks?|shell out',
  'workflows|manifests?|charts?|files? (must|should|needs?)'
)

const FENCE = /^[ \t]*(```|~~~)(\w*)[^]*?(\1|$(?![^]))/gm
const SHELL = /^(ba|z|power)?sh(ell)?$|^console$/

/** Whether a change to the code could go against a passage of an instruction file. */
export function codeCanBreak({ headings, leadIn, text }: PlacedText): boolean {
  const subject = subjectUnder([...headings, leadIn ?? ''])
  const sentences = text
    .replace(FENCE, '')
    .replace(/\]\([^()\s]*\)/g, ']')
    .split(/(?<=[.!?;])\s+|\n(?=\s*[-*|])|, and (?=run )/)
    .filter((sentence) => /\p{L}/u.test(sentence))
  if (sentences.length === 0) {
    const isShell = SHELL.test(/^(?:```|~~~)(\w*)/.exec(text)?.[1] ?? '')
    return subject === 'code' || (subject === null && !isShell)
  }
  return sentences.some((sentence) => {
    const directs = DIRECTIVE.test(sentence) || DIRECTIVE.test(leadIn ?? '')
    if (subject === 'process' || ACT.test(`${leadIn ?? ''}\n${sentence}`)) {
      return IN_A_DIFF.test(sentence) && (directs || isConditional(sentence))
    }
    return subject !== 'background' || directs || !LISTING.test(text)
  })
}

/** "After changing the schema, run…" asks for the result to be in the change. */
function isConditional(sentence: string): boolean {
  return /\b(if|when|whenever|after)\b/i.test(sentence)
}

/** The innermost heading that tells either way decides. */
function subjectUnder(
  headings: readonly string[]
): 'code' | 'process' | 'background' | null {
  for (const written of headings.toReversed()) {
    const heading = written.replace(/`[^`]*`/g, '')
    if (PROCESS_HEADING.test(heading)) return 'process'
    if (CODE_HEADING.test(heading)) return 'code'
    if (BACKGROUND_HEADING.test(heading)) return 'background'
  }
  return null
}
