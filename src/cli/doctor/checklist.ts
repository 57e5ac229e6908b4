import { RunError, UsageError } from '../../support/errors.js'
import { EXIT, type ExitCode } from '../command.js'

export interface Result {
  status: 'ok' | 'warning' | 'failed' | 'skipped'
  detail: string
  fix: string | null
}

export interface Check extends Result {
  name: string
}

export const ok = (detail: string): Result => ({
  status: 'ok',
  detail,
  fix: null
})

export const warning = (detail: string, fix: string): Result => ({
  status: 'warning',
  detail,
  fix
})

export const skipped = (detail: string, fix: string | null = null): Result => ({
  status: 'skipped',
  detail,
  fix
})

/** Collects results, so that one failure hides no other. */
export class Checklist {
  readonly checks: Check[] = []
  exitCode: ExitCode = EXIT.done

  async check(
    name: string,
    run: () => Result | Promise<Result>
  ): Promise<void> {
    const result = await this.need(name, run)
    if (result) this.checks.push({ name, ...result })
  }

  /** Gets what a check rests on. If that fails, the check has failed, and this gives null. */
  async need<T>(name: string, get: () => T | Promise<T>): Promise<T | null> {
    try {
      return await get()
    } catch (error) {
      if (!(error instanceof UsageError || error instanceof RunError))
        throw error
      this.checks.push({
        name,
        status: 'failed',
        ...splitOffFix(error.message)
      })
      if (this.exitCode === EXIT.done) {
        this.exitCode =
          error instanceof UsageError ? EXIT.badUsage : EXIT.failed
      }
      return null
    }
  }
}

/** Patina's errors end with a sentence that says what to do. */
function splitOffFix(message: string): Pick<Result, 'detail' | 'fix'> {
  const [, detail = message, fix = null] =
    /^(.*\.) ([A-Z].*)$/s.exec(message) ?? []
  return { detail, fix }
}
