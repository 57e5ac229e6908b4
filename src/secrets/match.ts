/** Where a credential stands in a text, in UTF-16 offsets. */
export interface Match {
  kind: string
  start: number
  end: number
  /** Enough to hide the value, but not to accuse anyone of leaking it. */
  doubtful?: boolean
}
