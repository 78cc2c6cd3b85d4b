import {InputError} from "../../errors.js";

/** A label a point: numbers or names. Only equality matters. */
export type Labels = ArrayLike<number | string>;

/** The numbers of pairs of points: in all, together in the first labelling, in the second, and in both. O(n). */
function countPairs(a: Labels, b: Labels): {all: number; first: number; second: number; both: number} {
  if (a.length !== b.length) {
    throw new InputError(`One labelling has ${a.length} points and the other ${b.length}. Label the same points.`);
  }
  const [rows, columns] = [encode(a), encode(b)];
  const counts = {all: (a.length * (a.length - 1)) / 2, first: 0, second: 0, both: 0};
  // The points of each row are chained together, so that one array of tallies serves every row in turn.
  const heads = new Int32Array(rows.count).fill(-1);
  const next = new Int32Array(a.length);
  const rowSizes = new Int32Array(rows.count);
  const tallies = new Int32Array(columns.count);
  for (let i = 0; i < a.length; i++) {
    next[i] = heads[rows.codes[i]];
    heads[rows.codes[i]] = i;
    counts.first += rowSizes[rows.codes[i]]++;
    counts.second += tallies[columns.codes[i]]++;
  }
  tallies.fill(0);
  for (const head of heads) {
    for (let i = head; i >= 0; i = next[i]) counts.both += tallies[columns.codes[i]]++;
    for (let i = head; i >= 0; i = next[i]) tallies[columns.codes[i]] = 0;
  }
  return counts;
}

/** Labels as whole numbers below `count`. The library's own labels are that already. */
function encode(labels: Labels): {codes: ArrayLike<number>; count: number} {
  if (labels instanceof Int32Array || labels instanceof Uint32Array) {
    let most = 0;
    for (let i = 0; i < labels.length; i++) most = Math.max(most, labels[i] >>> 0);
    if (most <= labels.length) return {codes: labels, count: most + 1};
  }
  const seen = new Map<number | string, number>();
  const codes = Int32Array.from(labels, (label) => seen.get(label) ?? seen.set(label, seen.size).size - 1);
  return {codes, count: seen.size};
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
