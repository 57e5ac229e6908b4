/** Environment variables, as an entry point hands them down. */
export type Environment = Readonly<Record<string, string | undefined>>
