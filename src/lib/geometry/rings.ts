import {pointBounds} from "./bounds.js";
import type {Bounds} from "./types.js";

/** A closed line of [x, y] positions: the last repeats the first. */
export type Ring = number[][];

/** The area of a ring, positive if it runs anticlockwise. It is summed about the first vertex, so a shift costs nothing. */
export function ringArea(ring: Ring): number {
  const [x, y] = ring[0];
  let sum = 0;
  for (let k = 2; k < ring.length; k++) {
    sum += (ring[k - 1][0] - x) * (ring[k][1] - y) - (ring[k][0] - x) * (ring[k - 1][1] - y);
  }
  return sum / 2;
}

/** The anticlockwise ring of a rectangle. */
export function rectangleRing([x0, y0, x1, y1]: Bounds): Ring {
  return [
    [x0, y0],
    [x1, y0],
    [x1, y1],
    [x0, y1],
    [x0, y0]
  ];
}

/** The edges of the rings, four numbers each: from x, y to x, y. */
export function ringEdges(rings: Ring[]): Float64Array {
  const edges = new Float64Array(4 * rings.reduce((sum, ring) => sum + ring.length - 1, 0));
  let k = 0;
  for (const ring of rings) {
    for (let i = 1; i < ring.length; i++) {
      edges[k++] = ring[i - 1][0];
      edges[k++] = ring[i - 1][1];
      edges[k++] = ring[i][0];
      edges[k++] = ring[i][1];
    }
  }
  return edges;
}

/** The squared distance from (x, y) to the segment from the origin to (dx, dy). */
export function squaredDistanceToSegment(x: number, y: number, dx: number, dy: number): number {
  const along = x * dx + y * dy;
  if (along <= 0) return x * x + y * y;
  const length = dx * dx + dy * dy;
  return along >= length ? (x - dx) ** 2 + (y - dy) ** 2 : (x * dy - y * dx) ** 2 / length;
}

/** The edges that meet a range of y. A crowded strip is halved when it is first searched, unless that does not help. */
interface Strip {
  edges: number[];
  halves?: {y: number; below: Strip; above: Strip} | null;
}

function edgesNear(strip: Strip, y: number, edges: Float64Array, tolerance: number): number[] {
  if (strip.halves === undefined) {
    strip.halves = null;
    if (strip.edges.length > 32) {
      const middle = Float64Array.from(strip.edges, (k) => edges[k + 1]).sort()[strip.edges.length >> 1];
      const below = strip.edges.filter((k) => Math.min(edges[k + 1], edges[k + 3]) - tolerance <= middle);
      const above = strip.edges.filter((k) => Math.max(edges[k + 1], edges[k + 3]) + tolerance >= middle);
      const helps = below.length + above.length < 1.5 * strip.edges.length;
      if (helps) strip.halves = {y: middle, below: {edges: below}, above: {edges: above}};
    }
  }
  const {halves} = strip;
  return halves ? edgesNear(y < halves.y ? halves.below : halves.above, y, edges, tolerance) : strip.edges;
}

/**
 * Indexes directed edges that form closed loops, and returns the winding number of any location: 1 inside an
 * anticlockwise loop. Within `tolerance` of an edge it is 1. A query is O(1) away from the edges, and otherwise looks
 * at the edges near its own height.
 */
export function windingIndex(edges: Float64Array, tolerance = 0): (x: number, y: number) => number {
  const count = edges.length / 4;
  if (count === 0) return () => 0;
  const bounds = pointBounds(edges);
  const [x0, y0, x1, y1] = [bounds[0] - tolerance, bounds[1] - tolerance, bounds[2] + tolerance, bounds[3] + tolerance];
  const size = Math.min(1024, 16 + 3 * Math.ceil(Math.sqrt(count)));
  const [xScale, yScale] = [size / (x1 - x0), size / (y1 - y0)];
  const columnOf = (x: number) => Math.max(0, Math.min(size - 1, ((x - x0) * xScale) | 0));
  const rowOf = (y: number) => Math.max(0, Math.min(size - 1, ((y - y0) * yScale) | 0));

  // A square that no edge comes near has one winding number, which is kept from its first query.
  const [unknown, crossed] = [127, 126];
  const squares = new Int8Array(size * size).fill(unknown);
  const rows = Array.from({length: size}, (): Strip => ({edges: []}));
  for (let k = 0; k < edges.length; k += 4) {
    const ax = edges[k];
    const ay = edges[k + 1];
    const dx = edges[k + 2] - ax;
    const dy = edges[k + 3] - ay;
    const last = rowOf(Math.max(ay, edges[k + 3]) + tolerance);
    for (let row = rowOf(Math.min(ay, edges[k + 3]) - tolerance); row <= last; row++) {
      rows[row].edges.push(k);
      const from = dy === 0 ? ax : ax + dx * Math.max(0, Math.min(1, (y0 - ay + (row - 0.1) / yScale) / dy));
      const to = dy === 0 ? ax + dx : ax + dx * Math.max(0, Math.min(1, (y0 - ay + (row + 1.1) / yScale) / dy));
      const right = columnOf(Math.max(from, to) + tolerance);
      for (let column = columnOf(Math.min(from, to) - tolerance); column <= right; column++) {
        squares[row * size + column] = crossed;
      }
    }
  }

  function countCrossings(x: number, y: number, row: number[]): number {
    let winding = 0;
    for (let r = 0; r < row.length; r++) {
      const k = row[r];
      const px = x - edges[k];
      if (px > tolerance && x - edges[k + 2] > tolerance) continue;
      const py = y - edges[k + 1];
      const dx = edges[k + 2] - edges[k];
      const dy = edges[k + 3] - edges[k + 1];
      const side = dx * py - dy * px;
      const mayTouch = Math.abs(side) <= tolerance * (Math.abs(dx) + Math.abs(dy));
      if (mayTouch && squaredDistanceToSegment(px, py, dx, dy) <= tolerance * tolerance) return 1;
      if (py >= 0 ? edges[k + 3] > y && side > 0 : edges[k + 3] <= y && side < 0) winding += py >= 0 ? 1 : -1;
    }
    return winding;
  }

  return (x, y) => {
    if (!(x >= x0 && x <= x1 && y >= y0 && y <= y1)) return 0;
    const row = rowOf(y);
    const square = row * size + columnOf(x);
    if (squares[square] < crossed) return squares[square];
    const winding = countCrossings(x, y, edgesNear(rows[row], y, edges, tolerance));
    if (squares[square] === unknown && Math.abs(winding) < crossed) squares[square] = winding;
    return winding;
  };
}
