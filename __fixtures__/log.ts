import type { Log } from '../src/support/log.js'

/** Remembers what the code under test told the user. */
export class RecordingLog implements Log {
  readonly infos: string[] = []
  readonly warnings: string[] = []

  info(message: string) {
    this.infos.push(message)
  }

  warn(message: string) {
    this.warnings.push(message)
  }

  progress() {}
}
