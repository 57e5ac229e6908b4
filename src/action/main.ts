import { collectGarbageEarly } from '../support/heap.js'
import { runMainStep } from './lifecycle.js'

collectGarbageEarly()

const code = await runMainStep(process.env)

// An idle connection to the cache service can hold the step open for minutes.
process.stdout.write('', () => process.exit(code))
