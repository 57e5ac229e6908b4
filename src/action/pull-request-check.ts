import {
  completeCheck,
  openCheck,
  type CheckResult
} from '../github/check-run.js'
import { isRefusal, tolerate } from '../github/failures.js'
import type { ActionSession } from './session.js'

/** Holds the id of the check while it is in progress, for the post step. */
const STATE = 'check-run'

const RERUN = 'Run the job again, or comment `/patina review`.'

const FAILED: CheckResult = {
  conclusion: 'failure',
  title: 'The review failed',
  summary: `The job's log says why. ${RERUN}`
}

const ABANDONED: CheckResult = {
  conclusion: 'cancelled',
  title: 'The review did not finish',
  summary: `The job was cancelled or stopped. ${RERUN}`
}

/** A check run that is in progress. */
export class Check {
  private constructor(
    private readonly session: ActionSession,
    private readonly id: number
  ) {}

  /** Null where the token may not create one. */
  static async open(
    session: ActionSession,
    name: string,
    head: string
  ): Promise<Check | null> {
    const id = await tolerate(
      openCheck(session.client, name, head),
      session.log,
      (reason, error) =>
        isRefusal(error)
          ? 'The token cannot create a check run, so this step holds the gate. That is usual for forks, Dependabot and personal tokens; elsewhere, grant `checks: write`.'
          : `The check run could not be created (${reason}), so this step holds the gate.`
    )
    if (id === null) return null
    session.saveState(STATE, String(id))
    return new Check(session, id)
  }

  /** Ends the check that a main step left in progress, if there is one. */
  static async closeAbandoned(session: ActionSession): Promise<void> {
    const id = Number(session.env[`STATE_${STATE}`])
    if (id) await new Check(session, id).complete(ABANDONED)
  }

  /** A neutral conclusion would satisfy a required check, so a crash is a failure. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work()
    } catch (error) {
      await tolerate(
        this.complete(FAILED),
        this.session.log,
        (reason) => `The check run could not be ended (${reason}).`
      )
      throw error
    }
  }

  async complete(result: CheckResult): Promise<void> {
    const { client, log } = this.session
    await completeCheck(client, this.id, result, log)
    this.session.saveState(STATE, '')
  }
}
