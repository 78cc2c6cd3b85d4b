import {squaredDistance} from "./landscape.js";

/** The most axes that are hashed. Further ones count only in distances. */
const hashedAxes = 3;

/** A growing set of points that finds those within a fixed radius of a location, in expected constant time. */
export class PointIndex {
  points: Float64Array;
  count = 0;

  private readonly dimension: number;
  private readonly radius: number;
  private readonly side: number;
  /** Each bucket's latest point, and each point's predecessor in its bucket; −1 for none. */
  private heads = new Int32Array(64).fill(-1);
  private next = new Int32Array(32);
  private readonly cell = new Float64Array(1);
  private readonly words = new Int32Array(this.cell.buffer);

  /** Cells have the width `side`, at least twice the radius. */
  constructor(dimension: number, radius: number, side = 2 * radius) {
    this.dimension = dimension;
    this.radius = radius;
    this.side = side;
    this.points = new Float64Array(this.next.length * dimension);
  }

  /** Adds the point that starts at `x[offset]`, and returns its number. */
  add(x: Float64Array, offset = 0): number {
    const {dimension: d} = this;
    if (this.count === this.next.length) {
      const points = new Float64Array(2 * this.points.length);
      points.set(this.points);
      this.points = points;
      this.next = new Int32Array(2 * this.count);
      this.heads = new Int32Array(4 * this.count).fill(-1);
      for (let i = 0; i < this.count; i++) this.link(i);
    }
    for (let k = 0; k < d; k++) this.points[this.count * d + k] = x[offset + k];
    this.link(this.count);
    return this.count++;
  }

  /** The nearest point within the radius, or −1. `visit` hears of every point within it, perhaps more than once. */
  nearest(x: Float64Array, offset = 0, visit?: (point: number) => void): number {
    const {dimension: d, radius, side} = this;
    const axes = Math.min(d, hashedAxes);
    let straddled = 0;
    for (let k = 0; k < axes; k++) {
      if (cellOf(x[offset + k] - radius, side) !== cellOf(x[offset + k] + radius, side)) straddled |= 1 << k;
    }
    let best = -1;
    let least = Infinity;
    for (let corner = straddled; ; corner = (corner - 1) & straddled) {
      for (let i = this.heads[this.bucket(x, offset, radius, corner)]; i >= 0; i = this.next[i]) {
        const square = squaredDistance(x, offset, this.points, i * d, d);
        if (square > radius * radius) continue;
        visit?.(i);
        if (square < least) {
          least = square;
          best = i;
        }
      }
      if (corner === 0) return best;
    }
  }

  private link(point: number): void {
    const bucket = this.bucket(this.points, point * this.dimension, 0, 0);
    this.next[point] = this.heads[bucket];
    this.heads[bucket] = point;
  }

  /** The bucket of a corner of the cube that reaches `reach` from x. Bit k of `corner` picks the side on axis k. */
  private bucket(x: Float64Array, offset: number, reach: number, corner: number): number {
    const {cell, words} = this;
    let hash = 0;
    for (let k = 0; k < this.dimension && k < hashedAxes; k++) {
      cell[0] = cellOf(x[offset + k] + ((corner >> k) & 1 ? reach : -reach), this.side);
      hash = Math.imul(hash ^ words[0] ^ words[1], 0x85ebca6b);
      hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
      hash ^= hash >>> 16;
    }
    return hash & (this.heads.length - 1);
  }
}

function cellOf(value: number, side: number): number {
  // Adding 0 turns −0 into 0.
  return Math.floor(value / side) + 0;
}
