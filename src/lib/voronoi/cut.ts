import {roundingNoise} from "../geometry/bounds.js";
import {nextEdge} from "../geometry/flips.js";
import type {Mesh} from "../geometry/mesh.js";
import type {Ring} from "../geometry/rings.js";
import {walkRing, type RingVisitor} from "./walk.js";

/**
 * What a window's edge does to the Voronoi diagram. A place on a ridge is given by its offset t from the midpoint of
 * the two sites, leftwards, in units of their distance.
 */
export interface Cut {
  /** The winding number of each triangle's circumcentre: 1 inside the window and 0 outside. */
  inside: Int8Array;
  /** Whether the edge meets each site's cell. */
  touched: Uint8Array;
  /** By the lesser half-edge of each crossed ridge, the sum of the crossings' offsets. */
  crossings: Map<number, number>;
  /** Likewise, the length of ridge that lies along the window's edge and was not counted as inside. */
  grazes: Map<number, number>;
  /** For each site, the signed area that it spans with the window's edge inside its cell. */
  borderAreas: Float64Array;
}

/** The offset along the ridge of half-edge e at which (x, y) lies. */
export function ridgeOffset({vertices, triangles}: Mesh, e: number, x: number, y: number): number {
  const a = 2 * triangles[e];
  const b = 2 * triangles[nextEdge(e)];
  const ux = vertices[b] - vertices[a];
  const uy = vertices[b + 1] - vertices[a + 1];
  return (ux * (y - vertices[a + 1]) - uy * (x - vertices[a])) / (ux * ux + uy * uy);
}

/**
 * Lays a window's rings over the Voronoi diagram. By Green's theorem a cut cell's area is the sum of the triangles
 * that its site spans with the parts of its ridges in the window and with the parts of the window's edge in the cell,
 * so no polygon is ever built. O(n + vertices + crossings).
 */
export function cutCells(mesh: Mesh, rings: Ring[]): Cut {
  const {vertices, triangles, halfedges, leaving, count} = mesh;
  const touched = new Uint8Array(count);
  const borderAreas = new Float64Array(count);
  const crossings = new Map<number, number>();
  const grazes = new Map<number, number>();
  const steps = new Int8Array(halfedges.length);
  const add = (sums: Map<number, number>, e: number, value: number) => {
    const key = Math.min(e, halfedges[e]);
    sums.set(key, (sums.get(key) ?? 0) + value);
  };

  function noteGraze(site: number, ax: number, ay: number, bx: number, by: number) {
    const sx = vertices[2 * site];
    const sy = vertices[2 * site + 1];
    const noise = roundingNoise(ax, ay) + roundingNoise(sx, sy);
    let e = leaving[site];
    do {
      const other = triangles[halfedges[e]];
      const ux = vertices[2 * other] - sx;
      const uy = vertices[2 * other + 1] - sy;
      const offA = Math.abs(ux * (ax - sx - ux / 2) + uy * (ay - sy - uy / 2));
      const offB = Math.abs(ux * (bx - sx - ux / 2) + uy * (by - sy - uy / 2));
      if (offA + offB <= noise * (Math.abs(ux) + Math.abs(uy))) {
        touched[other] = 1;
        add(grazes, e, Math.abs(ridgeOffset(mesh, e, bx, by) - ridgeOffset(mesh, e, ax, ay)));
      }
    } while ((e = nextEdge(halfedges[e])) !== leaving[site]);
  }

  const visitor: RingVisitor = {
    run(site, ax, ay, bx, by) {
      const area = ((ax - vertices[2 * site]) * (by - ay) - (ay - vertices[2 * site + 1]) * (bx - ax)) / 2;
      touched[site] = 1;
      borderAreas[site] += area;
      if (area > 0) noteGraze(site, ax, ay, bx, by);
    },
    cross(e, x, y) {
      touched[triangles[e]] = touched[triangles[halfedges[e]]] = 1;
      steps[e]++;
      steps[halfedges[e]]--;
      add(crossings, e, ridgeOffset(mesh, e, x, y));
    }
  };
  let hint = 0;
  for (const ring of rings) hint = walkRing(mesh, ring, visitor, hint);
  return {inside: floodWindings(mesh, steps), touched, crossings, grazes, borderAreas};
}

/** Spreads winding numbers from a guard's triangle, where it is 0. It rises by `steps[e]` from e's right to its left. */
function floodWindings({halfedges, leaving, count}: Mesh, steps: Int8Array): Int8Array {
  const unknown = -128;
  const windings = new Int8Array(halfedges.length / 3).fill(unknown);
  const stack = new Int32Array(windings.length);
  let size = 1;
  stack[0] = (leaving[count] / 3) | 0;
  windings[stack[0]] = 0;
  while (size > 0) {
    const t = stack[--size];
    for (let e = 3 * t; e < 3 * t + 3; e++) {
      const across = (halfedges[e] / 3) | 0;
      if (halfedges[e] < 0 || windings[across] !== unknown) continue;
      windings[across] = windings[t] + steps[e];
      stack[size++] = across;
    }
  }
  return windings;
}
