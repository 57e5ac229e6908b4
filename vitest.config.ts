import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

/** Suites that need a program beyond Node and git; `npm test` leaves them out. */
const SPECIAL_SUITES = ['act', 'browser', 'servers']

// Tests start real git processes and servers, which a busy machine slows down.
const patience = { testTimeout: 120_000, hookTimeout: 120_000 }

// Starting git copies the worker's page tables, which huge pages make much smaller.
process.env.GLIBC_TUNABLES ??= 'glibc.malloc.hugetlb=1'

export default defineConfig({
  test: {
    // A worker often waits for git, so one more than there are cores keeps them busy.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          ...patience,
          name: 'core',
          include: ['test/**/*.test.ts'],
          exclude: SPECIAL_SUITES.map((name) => `test/${name}/**`),
          setupFiles: ['__fixtures__/setup.ts'],
          // Loading grammars, the tokenizer and the SDKs costs more than most files' tests.
          isolate: false,
          unstubEnvs: true
        }
      },
      ...SPECIAL_SUITES.map((name) => ({
        test: { ...patience, name, include: [`test/${name}/**/*.test.ts`] }
      }))
    ]
  }
})
