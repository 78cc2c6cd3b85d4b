import fc from "fast-check";
import {incircle} from "robust-predicates";
import {expect, test} from "vitest";
import {insertAll, isSound} from "../../../src/lib/geometry/flips.js";
import {triangulate} from "../../../src/lib/geometry/mesh.js";
import {distinctPoints} from "../../../src/lib/geometry/order.js";
import {basins} from "../../../src/lib/voronoi/basins.js";
import {moved, placed, rotation, uniform} from "../voronoi/fixtures.js";

function expectDelaunay(mesh) {
  const {vertices, triangles, halfedges} = mesh;
  const corner = (e, k) => [...vertices.subarray(2 * triangles[e - (e % 3) + ((e + k) % 3)]).subarray(0, 2)];
  expect(isSound(mesh)).toBe(true);
  const isLegal = (f, e) =>
    halfedges[f] === e && incircle(...corner(e, 0), ...corner(e, 1), ...corner(e, 2), ...corner(f, 2)) >= 0;
  expect(halfedges.every((f, e) => f < 0 || isLegal(f, e))).toBe(true);
}

test("both routes give an exact Delaunay triangulation of nearly degenerate points", () => {
  const whole = fc.integer({min: 0, max: 5});
  const positions = fc.array(fc.tuple(whole, whole, fc.constantFrom(1, 1, 1 + 2 ** -52, 1e-9)), {
    minLength: 1,
    maxLength: 90
  });
  const property = fc.property(
    positions,
    fc.constantFrom(0, 0.3),
    fc.constantFrom(8, 2 ** 32),
    (points, angle, reach) => {
      const {sites} = distinctPoints(
        moved(Float64Array.from(points.flatMap(([x, y, s]) => [x * s, y * s])), rotation(angle))
      );
      const mesh = triangulate(sites, [-8, -8, 8, 8], reach);
      expectDelaunay(mesh);
      expectDelaunay(insertAll(mesh.vertices));
    }
  );
  fc.assert(property, {seed: 1, numRuns: 200});
});

test("a large mesh survives the sorting of its triangles", () => {
  const {areas} = basins(uniform(201_000), {window: [0, 0, 1, 1]});
  expect(areas.every((area) => area > 0)).toBe(true);
  expect(areas.reduce((a, b) => a + b)).toBeCloseTo(1, 10);
});

test("points on transects are triangulated exactly", () => {
  const along = uniform(6000);
  const {sites} = distinctPoints(placed(12_000, (i) => [along[i], (i % 3) / 2]));
  expectDelaunay(triangulate(sites, [0, 0, 1, 1]));
});
