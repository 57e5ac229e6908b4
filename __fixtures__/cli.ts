import { runProgram } from '../src/cli/program.js'
import { cleanEnv } from './repository.js'

interface CliOptions {
  cwd: string
  env?: Record<string, string>
}

/** Runs the CLI in this process, with none of the developer's environment. */
export async function runCli(args: string[], { cwd, env }: CliOptions) {
  let [stdout, stderr] = ['', '']
  const code = await runProgram(args, {
    cwd,
    env: { ...cleanEnv, ...env },
    stdout: { write: (text) => (stdout += text) },
    stderr: { write: (text) => (stderr += text) }
  })
  return { code, stdout, stderr }
}
