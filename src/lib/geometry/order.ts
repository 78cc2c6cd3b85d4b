import type {Points} from "../cloud.js";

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
  const order = new Int32Array(n);
  for (let i = 0; i < n; i++) order[i] = i;
  const heldPoints = new Float64Array(2 * n);
  const heldOrder = new Int32Array(n);
  const keys = new Uint16Array(n);
  const cursors = new Int32Array(Math.min(4 ** maxBits, n) + 1);
  const runs = [0, n];

  while (runs.length > 0) {
    const end = runs.pop()!;
    const start = runs.pop()!;
    const bits = Math.max(1, Math.min(maxBits, ((31 - Math.clz32(end - start)) >> 1) - 1));
    if (end - start <= smallRun) sortSmall(sorted, order, start, end);
    else if (assignKeys(sorted, start, end, bits, keys)) distribute(start, end, 4 ** bits);
  }
  return {sorted, order};

  function distribute(start: number, end: number, buckets: number) {
    cursors.fill(0, 0, buckets + 1);
    cursors[0] = start;
    for (let i = start; i < end; i++) {
      cursors[keys[i] + 1]++;
      heldPoints[2 * i] = sorted[2 * i];
      heldPoints[2 * i + 1] = sorted[2 * i + 1];
      heldOrder[i] = order[i];
    }
    for (let key = 0; key < buckets; key++) {
      const size = cursors[key + 1];
      cursors[key + 1] += cursors[key];
      if (size > 1) runs.push(cursors[key], cursors[key + 1]);
    }
    for (let i = start; i < end; i++) {
      const to = cursors[keys[i]]++;
      sorted[2 * to] = heldPoints[2 * i];
      sorted[2 * to + 1] = heldPoints[2 * i + 1];
      order[to] = heldOrder[i];
    }
  }
}

/** Writes each point's square on a grid over the run. Returns false if the points all coincide. */
function assignKeys(points: Points, start: number, end: number, bits: number, keys: Uint16Array): boolean {
  let x0 = Infinity;
  let y0 = Infinity;
  let x1 = -Infinity;
  let y1 = -Infinity;
  for (let i = start; i < end; i++) {
    const x = points[2 * i];
    const y = points[2 * i + 1];
    if (x < x0) x0 = x;
    if (x > x1) x1 = x;
    if (y < y0) y0 = y;
    if (y > y1) y1 = y;
  }
  const side = Math.max(x1 - x0, y1 - y0);
  if (side === 0) return false;
  const squares = 2 ** bits - 1e-3;
  for (let i = start; i < end; i++) {
    const column = (((points[2 * i] - x0) / side) * squares) | 0;
    const row = (((points[2 * i + 1] - y0) / side) * squares) | 0;
    keys[i] = spreadBits[column] | (spreadBits[row] << 1);
  }
  return true;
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
