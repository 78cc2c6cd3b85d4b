import {pairs, quickselect, range} from "d3-array";
import Delaunator from "delaunator";
import {type ScaledSites, squaredDistance} from "../clustering/landscape.js";
import {PointIndex} from "../clustering/point-index.js";

/** Seeds among the data lie about this many σ apart. */
const spacing = 0.3;

/** What is told of the places from which to look for extrema. Lengths are in σ. */
export interface Seeker {
  /** A place near which there may be an extremum. */
  near(x: ArrayLike<number>, offset: number): void;
  /** Two neighbouring points, far enough apart that a narrow crease may part them. */
  across(points: Float64Array, i: number, j: number): void;
  /** The middle of a void. */
  within(x: ArrayLike<number>): void;
}

/** Sites of some weight, no two of them closer than the seeds' spacing. Expected O(n). */
export function thinSites({coordinates, dimension: d, count, weights}: ScaledSites): Float64Array {
  const kept = new PointIndex(d, spacing, 4 * spacing);
  for (let i = 0; i < count; i++) {
    if (weights[i] > 0 && kept.nearest(coordinates, i * d) < 0) kept.add(coordinates, i * d);
  }
  return kept.points.subarray(0, kept.count * d);
}

/**
 * Seeds between points on a line or in the plane. As σ shrinks, the extrema away from the points tend to the middles of
 * the Delaunay edges and the centres of the Delaunay circles.
 */
export function seedGaps(points: Float64Array, dimension: 1 | 2, seeker: Seeker): void {
  const d = dimension;
  const x = new Float64Array(d);
  function edge(i: number, j: number, open: boolean) {
    const length = Math.sqrt(squaredDistance(points, i * d, points, j * d, d));
    if (open && length > 1.8) seeker.across(points, i, j);
    const parts = length > 6 ? 2 : Math.ceil(length / (2 * spacing));
    for (let part = 1; part < parts; part++) {
      for (let k = 0; k < d; k++) x[k] = points[i * d + k] + (part / parts) * (points[j * d + k] - points[i * d + k]);
      seeker.near(x, 0);
    }
  }

  const mesh = d === 2 && points.length > 2 ? new Delaunator(points) : undefined;
  if (!mesh || mesh.triangles.length === 0) {
    const order = mesh?.hull ?? range(points.length / d).sort((i, j) => points[i] - points[j]);
    for (const [i, j] of pairs(order)) edge(i, j, true);
    return;
  }

  const {triangles, halfedges} = mesh;
  const corner = (e: number, ahead: number) => triangles[e - (e % 3) + ((e + ahead) % 3)];
  const square = (i: number, j: number) => squaredDistance(points, 2 * i, points, 2 * j, 2);
  // Thinning moves a void's walls a little, so an angle just above a right one still counts.
  const facesAcute = (e: number) =>
    square(corner(e, 0), corner(e, 1)) <
    1.3 * (square(corner(e, 0), corner(e, 2)) + square(corner(e, 1), corner(e, 2)));
  for (let e = 0; e < triangles.length; e++) {
    const twin = halfedges[e];
    if (twin < e) edge(corner(e, 0), corner(e, 1), facesAcute(e) && (twin < 0 || facesAcute(twin)));
    if (e % 3 !== 0) continue;
    const radius = circumcentre(points, triangles[e], triangles[e + 1], triangles[e + 2], x);
    if (radius > 2 * spacing && radius < 1e100) seeker.near(x, 0);
    // Three creases meet at a circle's centre, and each may have an extremum just short of it.
    for (let side = 0; side < 3 && radius > 1 && radius < 1e100; side++) {
      const [i, j] = [2 * corner(e, side), 2 * corner(e, side + 1)];
      const [dx, dy] = [points[j] - points[i], points[j + 1] - points[i + 1]];
      // Along the crease, the third point's exponent falls at this rate for each length of the side.
      const k = 2 * corner(e, side + 2);
      const rate = dy * (points[i] - points[k]) - dx * (points[i + 1] - points[k + 1]);
      if (Math.abs(rate) < Math.sqrt(dx * dx + dy * dy)) continue;
      for (const fall of [1.2, 3]) seeker.near([x[0] + (fall * dy) / rate, x[1] - (fall * dx) / rate], 0);
    }
    if (radius > 1.5 && facesAcute(e) && facesAcute(e + 1) && facesAcute(e + 2)) seeker.within(x);
  }
}

/** Seeds between each mode and its six nearest neighbours, in any dimension. O(k² d) for k modes. */
export function seedBetween(modes: Float64Array, d: number, seeker: Seeker): void {
  const others = range(modes.length / d);
  const squares = new Float64Array(others.length);
  for (let i = 0; i < others.length; i++) {
    for (let j = 0; j < others.length; j++) squares[j] = squaredDistance(modes, i * d, modes, j * d, d);
    const nearest = Math.min(7, others.length);
    quickselect(others, nearest - 1, 0, others.length - 1, (a, b) => squares[Number(a)] - squares[Number(b)]);
    for (const j of others.slice(0, nearest)) if (j !== i) seeker.across(modes, i, j);
  }
}

/** Writes the centre of the circle through three points, and returns its radius. */
function circumcentre(points: Float64Array, a: number, b: number, c: number, out: Float64Array): number {
  const bx = points[2 * b] - points[2 * a];
  const by = points[2 * b + 1] - points[2 * a + 1];
  const cx = points[2 * c] - points[2 * a];
  const cy = points[2 * c + 1] - points[2 * a + 1];
  const twice = 2 * (bx * cy - by * cx);
  const x = (cy * (bx * bx + by * by) - by * (cx * cx + cy * cy)) / twice;
  const y = (bx * (cx * cx + cy * cy) - cx * (bx * bx + by * by)) / twice;
  out[0] = points[2 * a] + x;
  out[1] = points[2 * a + 1] + y;
  return Math.sqrt(x * x + y * y);
}
