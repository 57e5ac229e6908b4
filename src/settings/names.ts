/** `maxComments`, `Max_Comments` and `max comments` all mean `max-comments`. */
export function canonicalName(spelling: string): string {
  return spelling
    .trim()
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .replace(/[\s_]+/g, '-')
    .toLowerCase()
}
