/** Works a value out on first use, and keeps it. */
export function once<T>(compute: () => T): () => T {
  let result: { value: T } | null = null
  return () => (result ??= { value: compute() }).value
}

/** Like `once`, for each object that it is asked about. */
export function oncePer<K extends object, T>(
  compute: (key: K) => T
): (key: K) => T {
  const results = new WeakMap<K, { value: T }>()
  return (key) => {
    let result = results.get(key)
    if (!result) results.set(key, (result = { value: compute(key) }))
    return result.value
  }
}

/** Like `once`, for each key. The answers last as long as the function does. */
export function memoized<K, V>(compute: (key: K) => V): (key: K) => V {
  const answers = new Map<K, V>()
  return (key) => {
    const known = answers.get(key)
    if (known !== undefined || answers.has(key)) return known as V
    const answer = compute(key)
    answers.set(key, answer)
    return answer
  }
}
