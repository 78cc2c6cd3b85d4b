/** Benjamini-Hochberg q-values, in the order of `pValues`. A null is no test: it is not counted, and stays null. */
export function qValues(pValues: readonly (number | null)[]): (number | null)[] {
  const tests = pValues.flatMap((p, index) => (p === null ? [] : [{p, index}])).sort((a, b) => a.p - b.p);
  const q: (number | null)[] = pValues.map(() => null);
  let least = 1;
  for (let rank = tests.length; rank > 0; rank--) {
    const {p, index} = tests[rank - 1];
    least = Math.min(least, (p * tests.length) / rank);
    q[index] = least;
  }
  return q;
}
