import type {Points} from "../cloud.js";
import {extent, pointBounds} from "./bounds.js";
import type {Bounds} from "./types.js";

const smallRun = 16;
const maxBits = 8;

/** The bits of a byte, spread over the even places of 16 bits. */
const spreadBits = Uint16Array.from({length: 2 ** maxBits}, (_, byte) => parseInt(byte.toString(2), 4));

/**
 * Sorts points along a Z-order curve, so that points near in the plane are near in memory. Returns a sorted copy and
 * the index that each point had. Coincident points end up side by side, and the sorted coordinates do not depend on
 * the order of the input. Each crowded square is sorted again within its own bounds, so the cost stays near O(n) with
 * tight clusters and far outliers.
 */
export function spatialOrder(points: Points): {sorted: Points; order: Int32Array} {
  const n = points.length / 2;
  const sorted = points.slice();
  const order = identity(n);
  const [heldPoints, heldOrder] = [new Float64Array(2 * n), new Int32Array(n)];
  const keys = new Uint16Array(n);
  const cursors = new Int32Array(Math.min(4 ** maxBits, n) + 1);
  const runs = [0, n];
  while (runs.length > 0) {
    const end = runs.pop()!;
    const start = runs.pop()!;
    if (end - start <= smallRun) {
      sortSmall(sorted, order, start, end);
      continue;
    }
    const bounds = pointBounds(sorted.subarray(2 * start, 2 * end));
    if (extent(bounds) === 0) continue;
    const bits = Math.max(1, Math.min(maxBits, ((31 - Math.clz32(end - start)) >> 1) - 1));
    cursors.fill(0, 0, 4 ** bits + 1);
    cursors[0] = start;
    countKeys(sorted, start, end, bounds, bits, keys, cursors);
    openRuns(cursors, 4 ** bits, runs);
    heldPoints.set(sorted.subarray(2 * start, 2 * end), 2 * start);
    heldOrder.set(order.subarray(start, end), start);
    scatter(start, end);
  }
  return {sorted, order};

  function scatter(start: number, end: number) {
    for (let i = start; i < end; i++) {
      const to = cursors[keys[i]]++;
      sorted[2 * to] = heldPoints[2 * i];
      sorted[2 * to + 1] = heldPoints[2 * i + 1];
      order[to] = heldOrder[i];
    }
  }
}

/** 0, 1, …, n − 1. */
export function identity(n: number): Int32Array {
  const numbers = new Int32Array(n);
  for (let i = 0; i < n; i++) numbers[i] = i;
  return numbers;
}

/** Writes each point's square on a grid over the bounds, and counts the points of square k in `counts[k + 1]`. */
function countKeys(
  points: Points,
  start: number,
  end: number,
  bounds: Bounds,
  bits: number,
  keys: Uint16Array,
  counts: Int32Array
) {
  const [x0, y0] = bounds;
  const side = extent(bounds);
  const squares = 2 ** bits - 1e-3;
  for (let i = start; i < end; i++) {
    const column = (((points[2 * i] - x0) / side) * squares) | 0;
    const row = (((points[2 * i + 1] - y0) / side) * squares) | 0;
    counts[(keys[i] = spreadBits[column] | (spreadBits[row] << 1)) + 1]++;
  }
}

/** Turns counts into starting places, and lists each square that holds more than one point. */
function openRuns(cursors: Int32Array, squares: number, runs: number[]): void {
  for (let key = 0; key < squares; key++) {
    const size = cursors[key + 1];
    cursors[key + 1] += cursors[key];
    if (size > 1) runs.push(cursors[key], cursors[key + 1]);
  }
}

function sortSmall(points: Points, order: Int32Array, start: number, end: number): void {
  for (let i = start + 1; i < end; i++) {
    const x = points[2 * i];
    const y = points[2 * i + 1];
    const index = order[i];
    let j = i;
    for (; j > start && (points[2 * j - 2] > x || (points[2 * j - 2] === x && points[2 * j - 1] > y)); j--) {
      points[2 * j] = points[2 * j - 2];
      points[2 * j + 1] = points[2 * j - 1];
      order[j] = order[j - 1];
    }
    points[2 * j] = x;
    points[2 * j + 1] = y;
    order[j] = index;
  }
}

/** Distinct positions, in spatial order. */
export interface Distinct {
  sites: Points;
  /** The site of each input point, or −1 for one that was left out. */
  siteOfRow: Int32Array;
  /** Points at a position that an earlier point holds. */
  duplicates: number;
  /** Points that `keep` turned down. */
  rejected: number;
}

/** Merges coincident points, and leaves out those that `keep` turns down. About O(n). */
export function distinctPoints(points: Points, keep?: (x: number, y: number) => boolean): Distinct {
  const {sorted, order} = spatialOrder(points);
  const siteOfRow = new Int32Array(order.length);
  let count = 0;
  let rejected = 0;
  for (let k = 0; k < order.length; k++) {
    const x = sorted[2 * k];
    const y = sorted[2 * k + 1];
    if (count === 0 || x !== sorted[2 * count - 2] || y !== sorted[2 * count - 1]) {
      if (keep && !keep(x, y)) {
        siteOfRow[order[k]] = -1;
        rejected++;
        continue;
      }
      sorted[2 * count] = x;
      sorted[2 * count++ + 1] = y;
    }
    siteOfRow[order[k]] = count - 1;
  }
  return {sites: sorted.subarray(0, 2 * count), siteOfRow, duplicates: order.length - rejected - count, rejected};
}
