/** Most severe first. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low', 'nit'] as const

export type Severity = (typeof SEVERITIES)[number]

/** Sorts the most severe first. */
export function compareSeverity(a: Severity, b: Severity): number {
  return SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b)
}

export function isAtLeast(severity: Severity, floor: Severity): boolean {
  return compareSeverity(severity, floor) <= 0
}
