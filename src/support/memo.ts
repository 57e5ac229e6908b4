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
