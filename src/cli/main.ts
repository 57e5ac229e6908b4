#!/usr/bin/env node
import { codeOf } from '../support/errors.js'
import { collectGarbageEarly } from '../support/heap.js'
import { runProgram } from './program.js'

collectGarbageEarly()

const { env, stdout, stderr } = process

// A reader that has seen enough, such as `head`, closes the pipe early.
stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error
})

process.exitCode = await runProgram(process.argv.slice(2), {
  cwd: process.cwd(),
  env,
  stdout,
  stderr
})
