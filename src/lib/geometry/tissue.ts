import {quickselect} from "d3-array";
import {nextEdge} from "./flips.js";
import {apexDot, doubleArea, squaredLength, type Mesh} from "./mesh.js";
import {nestRings} from "./nest.js";
import {paddedOutline} from "./outline.js";
import {windingIndex, type Ring} from "./rings.js";

/** The radius of the empty disc that makes a gap, in median circumradii. Uniform points leave about one in 20 million cells. */
const gapRadius = 3.5;

/** The padding, in median circumradii. It makes the area about unbiased for uniform points. */
const padding = 0.62;

/**
 * A padded alpha shape: what a disc of 3.5 times the median Delaunay circumradius cannot sweep without meeting a
 * site, grown by about half the spacing of the sites. It has holes and fragments, and holds every site. It is empty
 * when the sites lie on a line. O(n).
 */
export function tissuePolygons(mesh: Mesh, extent: number): Ring[][] {
  const {radii, limit} = alphaRadii(mesh, extent);
  if (limit === 0) return [];
  const {border, loose} = alphaComplex(mesh, radii, limit);
  const winding = windingIndex(Float64Array.from(border));
  // The padded border is a band. Its inner rings lie on the solid shape, and go.
  const rings = paddedOutline(Float64Array.from(border.concat(loose)), (padding / gapRadius) * Math.sqrt(limit));
  return nestRings(rings.filter(([[x, y]]) => winding(x, y) === 0));
}

/**
 * Each triangle's squared circumradius (infinite with a guard), and the `limit` up to which a triangle is tissue. The
 * limit is 0 when the sites lie on a line.
 */
export function alphaRadii(mesh: Mesh, extent: number): {radii: Float64Array; limit: number} {
  const radii = squaredCircumradii(mesh);
  const real = new Float64Array(radii.length);
  let size = 0;
  for (let t = 0; t < radii.length; t++) if (radii[t] < Infinity) real[size++] = radii[t];
  if (size > 0) quickselect(real, size >> 1, 0, size - 1, (a, b) => Number(a) - Number(b));
  return {radii, limit: gapRadius ** 2 * Math.min(real[size >> 1], (extent / 2) ** 2)};
}

/** Infinite for a triangle with a guard. */
function squaredCircumradii(mesh: Mesh): Float64Array {
  const {triangles, count} = mesh;
  const radii = new Float64Array(triangles.length / 3);
  for (let t = 0, e = 0; t < radii.length; t++, e += 3) {
    const guarded = triangles[e] >= count || triangles[e + 1] >= count || triangles[e + 2] >= count;
    const sides = squaredLength(mesh, e) * squaredLength(mesh, e + 1) * squaredLength(mesh, e + 2);
    radii[t] = guarded ? Infinity : sides / (2 * doubleArea(mesh, t)) ** 2;
  }
  return radii;
}

/** As segments: the `border` of the solid triangles, and the `loose` edges and sites that belong to none. */
function alphaComplex(mesh: Mesh, radii: Float64Array, limit: number): {border: number[]; loose: number[]} {
  const {vertices, triangles, halfedges, count} = mesh;
  const border: number[] = [];
  const loose: number[] = [];
  const exposed = new Set<number>();
  for (let t = 0; t < radii.length; t++) {
    if (radii[t] <= limit) continue;
    for (let e = 3 * t; e < 3 * t + 3; e++) {
      const a = triangles[e];
      const b = triangles[nextEdge(e)];
      if (a < count) exposed.add(a);
      if (a >= count || b >= count) continue;
      const back = halfedges[e];
      const ends = [vertices[2 * a], vertices[2 * a + 1], vertices[2 * b], vertices[2 * b + 1]];
      if (radii[(back / 3) | 0] <= limit) border.push(...ends);
      else if (a < b && squaredLength(mesh, e) <= 4 * limit && apexDot(mesh, e) > 0 && apexDot(mesh, back) > 0) {
        loose.push(...ends);
      }
    }
  }
  for (const a of exposed) loose.push(vertices[2 * a], vertices[2 * a + 1], vertices[2 * a], vertices[2 * a + 1]);
  return {border, loose};
}
