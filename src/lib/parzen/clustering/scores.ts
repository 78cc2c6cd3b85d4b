import {InputError} from "../../errors.js";

/** A label a point: numbers or names. Only equality matters. */
export type Labels = ArrayLike<number | string>;

/** The numbers of pairs of points: in all, together in the first labelling, in the second, and in both. O(n). */
function countPairs(a: Labels, b: Labels): {all: number; first: number; second: number; both: number} {
  if (a.length !== b.length) {
    throw new InputError(`One labelling has ${a.length} points and the other ${b.length}. Label the same points.`);
  }
  const rows = new Map<number | string, {size: number; cells: Map<number | string, number>}>();
  const columns = new Map<number | string, number>();
  const counts = {all: (a.length * (a.length - 1)) / 2, first: 0, second: 0, both: 0};
  const tally = (map: Map<number | string, number>, key: number | string) => {
    const earlier = map.get(key) ?? 0;
    map.set(key, earlier + 1);
    return earlier;
  };
  for (let i = 0; i < a.length; i++) {
    let row = rows.get(a[i]);
    if (!row) rows.set(a[i], (row = {size: 0, cells: new Map()}));
    counts.first += row.size++;
    counts.second += tally(columns, b[i]);
    counts.both += tally(row.cells, b[i]);
  }
  return counts;
}

/**
 * Of the pairs of points that either labelling puts together, the share that both do: from 0 to 1. Two labellings that
 * leave every point alone agree, and score 1. O(n).
 */
export function pairJaccard(a: Labels, b: Labels): number {
  const {first, second, both} = countPairs(a, b);
  return first + second === 0 ? 1 : both / (first + second - both);
}

/** Hubert and Arabie's adjusted Rand index: 1 for the same partition, and 0 on average for unrelated ones. O(n). */
export function adjustedRand(a: Labels, b: Labels): number {
  const {all, first, second, both} = countPairs(a, b);
  if (first === both && second === both) return 1;
  const expected = (first * second) / all;
  return (both - expected) / ((first + second) / 2 - expected);
}
