/** How the core talks to people. The entry points decide where it shows. */
export interface Log {
  info(message: string): void
  warn(message: string): void
  /** Cheap to call often: the entry points throttle it. */
  progress(task: string, done: number, total: number): void
}
