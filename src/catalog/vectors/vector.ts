/** The cosine of two unit vectors. */
export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0)
  return sum
}

/** Scales to unit length, in place. A zero vector stays as it is. */
export function normalize(vector: Float32Array): Float32Array {
  const scale = 1 / (Math.sqrt(dot(vector, vector)) || 1)
  for (let at = 0; at < vector.length; at++) {
    vector[at] = (vector[at] ?? 0) * scale
  }
  return vector
}
