/**
 * What every commit did to every file, as line numbers. It is cached, so it
 * holds no source text and no message text: either may carry a credential.
 */
export interface Ledger {
  /** The hash of the commit that it was brought up to. */
  tip: string
  /** The `history-since` that it was scanned under. */
  since: string | null
  /** The tip and its ancestors, each after its parents. */
  entries: Entry[]
  /** A path's id is its place here. */
  paths: string[]
  /** Hashes of the words on removed lines. A word's id is its place here. */
  words: Int32Array
  /** Commits whose parents a shallow clone hid. */
  edge: string[]
  /** Objects that the clone lacked. */
  missing: string[]
}

/** Whether a message says that its commit fixes a bug, or does something else. */
export const INTENTS = ['unstated', 'fix', 'other'] as const

export type Intent = (typeof INTENTS)[number]

/** A commit as the ledger keeps it. An update never has to unpack its changes. */
export interface Entry {
  hash: string
  /** Committer time, in milliseconds since the epoch. */
  time: number
  /** The author as the commit spells it, before `.mailmap`. */
  name: string
  email: string
  /** For a merge, these two describe the branch that it brings in. */
  intent: Intent
  taskIds: string[]
  /** Null stands for a parent from before `history-since`. */
  parents: (Entry | null)[]
  /** The files that differ from the first parent, packed. Null if they are unknown. */
  changes: Uint8Array | null
}

/** An entry placed among the ancestors of the commit being read. */
export interface Commit extends Omit<Entry, 'parents' | 'changes'> {
  parents: (Commit | null)[]
  packedChanges: Entry['changes']
  /** Unpacked anew each time, as all of them at once would fill the memory. */
  readonly changes: FileEntry[] | null
  /** Its ancestors all have a lower one. */
  order: number
  /** The merge that brought it in; null on the main line. */
  mergedBy: Entry | null
}

/** `unreadable`: the clone lacks a blob that would tell what happened. */
export const CHANGE_KINDS = ['written', 'deleted', 'unreadable'] as const

/** What one commit did to one file. */
export interface FileEntry {
  path: string
  kind: (typeof CHANGE_KINDS)[number]
  /** What a written file was made from. Only a merge has several. */
  origins: Origin[]
  removal: Removal | null
}

export interface Origin {
  /** An index into the commit's parents. */
  parent: number
  /** The file's path in that parent, or null if it is not there. */
  path: string | null
  /** Packed hunks. Null for a file that is not compared by line, such as an image. */
  hunks: Uint8Array | null
}

/** The words on the lines that a change removed from a source file. */
interface Removal {
  oldBlob: Uint8Array
  /** Packed word ids. */
  words: Uint8Array
}
