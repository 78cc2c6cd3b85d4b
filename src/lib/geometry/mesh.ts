import {Delaunay} from "d3-delaunay";
import type {Points} from "../cloud.js";
import {extent} from "./bounds.js";
import {insertAll, isSound, nextEdge, restoreDelaunay, type Triangulation} from "./flips.js";
import type {Bounds} from "./types.js";

/**
 * A Delaunay triangulation of sites and of four far guards that enclose them, so that every site has a full ring of
 * triangles and a bounded Voronoi cell.
 */
export interface Mesh extends Triangulation {
  /** The number of sites. Vertices from `count` on are the guards. */
  count: number;
  /** A half-edge that leaves each vertex. */
  leaving: Int32Array;
}

/**
 * Triangulates distinct sites. The guards stand `reach` times the extent of `bounds` away; at the default they change
 * no Voronoi cell within one extent of the bounds. The result is exactly Delaunay: d3-delaunay's triangles are checked
 * and mended with exact predicates. O(n log n).
 */
export function triangulate(sites: Points, bounds: Bounds, reach = 8): Mesh {
  const count = sites.length / 2;
  const size = extent(bounds);
  const x = (bounds[0] + bounds[2]) / 2;
  const y = (bounds[1] + bounds[3]) / 2;
  const far = reach * size;
  const vertices = new Float64Array(sites.length + 8);
  vertices.set(sites);
  vertices.set([x - far, y - far, x - far, y + far, x + far, y + far, x + far, y - far], sites.length);

  const triangulation = (followsLines(sites) ? null : sweep(vertices, size)) ?? insertAll(vertices);
  return {...triangulation, count, leaving: leavingEdges(triangulation)};
}

/** d3-delaunay's triangulation, mended; or null if it has lost a point or folded a triangle. */
function sweep(vertices: Points, size: number): Triangulation | null {
  // d3-delaunay has absolute thresholds. Scaling by a power of two puts them out of reach, and is undone exactly.
  const scale = 2 ** (64 - Math.round(Math.log2(size)));
  multiplyAll(vertices, scale);
  const {triangles, halfedges} = new Delaunay(vertices);
  multiplyAll(vertices, 1 / scale);
  const swept = {vertices, triangles: new Int32Array(triangles.buffer, 0, triangles.length), halfedges};
  const triangulation = vertices.length > 400_000 ? sortTriangles(swept) : swept;
  if (!isSound(triangulation)) return null;
  restoreDelaunay(triangulation);
  return triangulation;
}

/** Whether many sites lie along lines, as on transects, where the sweep's flips grow as n². It samples 32 short runs. */
function followsLines(sites: Points): boolean {
  const run = 100;
  if (sites.length < 200 * run) return false;
  let straight = 0;
  for (let sample = 0; sample < 32; sample++) {
    const start = 2 * Math.floor((sample * sites.length) / 64);
    const [x, y] = sites.subarray(start);
    const [dx, dy] = [sites[start + 2 * run] - x, sites[start + 2 * run + 1] - y];
    let widest = 0;
    for (let k = start; k < start + 2 * run; k += 2) {
      widest = Math.max(widest, Math.abs(dx * (sites[k + 1] - y) - dy * (sites[k] - x)));
    }
    if (widest < 0.01 * (dx * dx + dy * dy)) straight++;
  }
  return straight > 2;
}

function multiplyAll(values: Float64Array, factor: number): void {
  for (let k = 0; k < values.length; k++) values[k] *= factor;
}

/** The sweep makes triangles in rings. In the order of their vertices, later passes find them in the cache. */
function sortTriangles({vertices, triangles: corners, halfedges: twins}: Triangulation): Triangulation {
  const cursors = new Int32Array((vertices.length >> 9) + 2);
  for (let e = 0; e < corners.length; e += 3) cursors[(corners[e] >> 8) + 1] += 3;
  for (let k = 1; k < cursors.length; k++) cursors[k] += cursors[k - 1];
  const shifts = new Int32Array(corners.length / 3);
  for (let e = 0, t = 0; e < corners.length; e += 3, t++) shifts[t] = (cursors[corners[e] >> 8] += 3) - 3 - e;
  const triangles = new Int32Array(corners.length);
  for (let e = 0; e < corners.length; e++) triangles[e + shifts[(e / 3) | 0]] = corners[e];
  // The old corners are no longer needed, so their memory takes the new half-edges.
  const halfedges = corners;
  for (let e = 0; e < twins.length; e++) {
    halfedges[e + shifts[(e / 3) | 0]] = twins[e] < 0 ? -1 : twins[e] + shifts[(twins[e] / 3) | 0];
  }
  return {vertices, triangles, halfedges};
}

function leavingEdges({vertices, triangles}: Triangulation): Int32Array {
  const leaving = new Int32Array(vertices.length / 2);
  for (let e = 0; e < triangles.length; e++) leaving[triangles[e]] = e;
  return leaving;
}

/** The half-edges that leave a site, anticlockwise. For paths that are not hot. */
export function edgesAround({halfedges, leaving}: Mesh, site: number): number[] {
  const edges: number[] = [];
  let e = leaving[site];
  do edges.push(e);
  while ((e = nextEdge(halfedges[e])) !== leaving[site]);
  return edges;
}

/** The site nearest to (x, y), found by walking downhill from the site `from`. The cost is the number of cells passed. */
export function nearestSite({vertices, triangles, halfedges, leaving, count}: Mesh, x: number, y: number, from = 0) {
  let best = from;
  let site: number;
  do {
    site = best;
    let bestX = vertices[2 * site];
    let bestY = vertices[2 * site + 1];
    const first = leaving[site];
    let e = first;
    do {
      const back = halfedges[e];
      const other = triangles[back];
      const otherX = vertices[2 * other];
      const otherY = vertices[2 * other + 1];
      // The difference of the squared distances, in a form that stays accurate far from both sites.
      const gain = (otherX - bestX) * (x - otherX + (x - bestX)) + (otherY - bestY) * (y - otherY + (y - bestY));
      if (gain > 0 && other < count && isClear(gain, otherX - bestX, otherY - bestY, x - bestX, y - bestY)) {
        best = other;
        bestX = otherX;
        bestY = otherY;
      }
      e = nextEdge(back);
    } while (e !== first);
  } while (best !== site);
  return site;
}

/** Whether a gain is beyond its rounding error, so that the walk cannot go round in a circle. */
function isClear(gain: number, dx: number, dy: number, x: number, y: number): boolean {
  return gain > 8 * Number.EPSILON * (Math.abs(dx * x) + Math.abs(dy * y) + dx * dx + dy * dy);
}

/** Twice the area of triangle t, from its two shorter sides, which keeps a sliver's area accurate. */
export function doubleArea({vertices, triangles}: Triangulation, t: number): number {
  const a = 2 * triangles[3 * t];
  const b = 2 * triangles[3 * t + 1];
  const c = 2 * triangles[3 * t + 2];
  const abx = vertices[b] - vertices[a];
  const aby = vertices[b + 1] - vertices[a + 1];
  const bcx = vertices[c] - vertices[b];
  const bcy = vertices[c + 1] - vertices[b + 1];
  const cax = vertices[a] - vertices[c];
  const cay = vertices[a + 1] - vertices[c + 1];
  const ab = Math.abs(abx) + Math.abs(aby);
  const bc = Math.abs(bcx) + Math.abs(bcy);
  const ca = Math.abs(cax) + Math.abs(cay);
  if (ab >= bc && ab >= ca) return Math.abs(bcy * cax - bcx * cay);
  return Math.abs(bc >= ca ? cay * abx - cax * aby : aby * bcx - abx * bcy);
}

/** The squared length of half-edge e. */
export function squaredLength({vertices, triangles}: Triangulation, e: number): number {
  const a = 2 * triangles[e];
  const b = 2 * triangles[nextEdge(e)];
  return (vertices[b] - vertices[a]) ** 2 + (vertices[b + 1] - vertices[a + 1]) ** 2;
}

/** The dot product of the two sides that meet opposite half-edge e. Over `doubleArea`, it is that angle's cotangent. */
export function apexDot({vertices, triangles}: Triangulation, e: number): number {
  const next = nextEdge(e);
  const a = 2 * triangles[e];
  const b = 2 * triangles[next];
  const c = 2 * triangles[nextEdge(next)];
  return (
    (vertices[a] - vertices[c]) * (vertices[b] - vertices[c]) +
    (vertices[a + 1] - vertices[c + 1]) * (vertices[b + 1] - vertices[c + 1])
  );
}
