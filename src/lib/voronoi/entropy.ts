/** Shannon entropy Σ −p log p, in nats, of masses that are not negative; they need not sum to 1. O(n). */
export function shannonEntropy(masses: ArrayLike<number>): number {
  const total = sum(masses);
  let entropy = 0;
  for (let i = 0; i < masses.length; i++) {
    const p = masses[i] / total;
    if (p > 0) entropy -= p * Math.log(p);
  }
  return entropy;
}

/** Ellerman's logical entropy Σ p(1 − p): the chance that two draws differ. The masses need not sum to 1. O(n). */
export function logicalEntropy(masses: ArrayLike<number>): number {
  const total = sum(masses);
  let entropy = 0;
  for (let i = 0; i < masses.length; i++) {
    const p = masses[i] / total;
    if (p > 0) entropy += p * (1 - p);
  }
  return entropy;
}

/** Ord's density estimate 1/Aᵢ, in points per unit area. Normalised, it is the dense basin distribution. */
export function densities(areas: Float64Array): Float64Array {
  const result = new Float64Array(areas.length);
  for (let i = 0; i < areas.length; i++) result[i] = 1 / areas[i];
  return result;
}

/** The sum of the values. */
export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}
