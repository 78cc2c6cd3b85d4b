import fc from "fast-check";
import {describe, expect, test} from "vitest";
import {basins} from "../../../src/lib/voronoi/basins.js";
import {basinPolygons} from "../../../src/lib/voronoi/polygons.js";
import {box, expectClose, lattice, moved, pattern, placed, polygon, rotation, uniform} from "./fixtures.js";
import {expectSound, polygonArea} from "./invariants.js";

const degrees = ({offsets, count}) => Array.from({length: count}, (_, i) => offsets[i + 1] - offsets[i]);

/** A cell by brute force: a ring, cut by the bisector of every other site. */
function bruteCell({sites, count}, i, ring) {
  const [x, y] = sites.subarray(2 * i);
  let cell = ring.slice(1);
  for (let j = 0; j < count; j++) {
    const [ux, uy] = [sites[2 * j] - x, sites[2 * j + 1] - y];
    const beyond = (p) => ux * (p[0] - x - ux / 2) + uy * (p[1] - y - uy / 2);
    cell = cell.flatMap((a, k, all) => {
      const b = all[(k + 1) % all.length];
      const cut = a.map((v, axis) => v + ((b[axis] - v) * beyond(a)) / (beyond(a) - beyond(b)));
      return [...(beyond(a) <= 0 ? [a] : []), ...(beyond(a) * beyond(b) < 0 ? [cut] : [])];
    });
  }
  return cell.length > 0 ? [[...cell, cell[0]]] : [];
}

describe("clipping", () => {
  test.each(["chorley", "urkiola", "ring", "islands", "collinear", "triangle", "square-lattice"])(
    "%s is sound",
    (name) => {
      const {points, window} = pattern(name);
      expectSound(basins(points, {window}));
      expectSound(basins(points, {window: name === "collinear" ? window : "tissue"}));
    }
  );

  test("agrees with brute force where whole numbers put edges on ridges, vertices and sites", () => {
    const whole = (max) => fc.integer({min: 0, max});
    const square = fc.tuple(whole(6), whole(6), whole(3), whole(3), fc.boolean()).map(([x, y, w, h, triangle]) => {
      return [box(x, y, x + w + 1, y + h + 1).filter((_, k) => !triangle || k !== 2)];
    });
    const positions = fc.array(fc.tuple(whole(9), whole(9)), {minLength: 20, maxLength: 80});
    const property = fc.property(positions, fc.array(square, {minLength: 1, maxLength: 7}), (points, coordinates) => {
      const tiling = basins(Float64Array.from(points.flat()), {window: {type: "MultiPolygon", coordinates}});
      fc.pre(tiling.count > 0);
      expectSound(tiling);
      tiling.areas.forEach((area, i) => {
        expectClose(area, polygonArea(tiling.window.polygons.flat().map((ring) => bruteCell(tiling, i, ring))), 1e-9);
      });
    });
    fc.assert(property, {seed: 1, numRuns: 200});
  });

  test("a cell keeps all its pieces, and the holes that lie wholly in it", () => {
    const coordinates = [[box(0, 0, 4, 4), box(1, 1, 2, 2)], [box(5, 0, 6, 1)], [box(20, 0, 21, 1)]];
    const tiling = basins(Float64Array.of(3, 3, 20.5, 0.5), {window: {type: "MultiPolygon", coordinates}});
    expect([...tiling.areas]).toEqual([16, 1]);
    expect(basinPolygons(tiling)(0).map((piece) => piece.length)).toEqual([2, 1]);
    expect(tiling.neighbours).toHaveLength(0);
  });

  test("a ridge along the window's edge is inside, from either side", () => {
    for (const hole of [box(2, 1, 2.5, 3), box(1.5, 1, 2, 3)]) {
      const tiling = basins(Float64Array.of(1, 2, 3, 2), {window: polygon(box(0, 0, 4, 4), hole)});
      expect([...tiling.weights]).toEqual([2, 2]);
      expectSound(tiling);
    }
  });

  test("duplicates share a basin, the edge is inside, and points outside are counted", () => {
    const tiling = basins(Float64Array.of(0, 0, 1, 0.5, -0, 0, 2, 2, 1, 0.5, 2, 2), {window: [0, 0, 1, 1]});
    expect(tiling).toMatchObject({count: 2, duplicates: 2, outside: 2});
    expect([...tiling.basinOfRow]).toEqual([0, 1, 0, -1, 1, -1]);
  });
});

describe("degenerate patterns", () => {
  test.each([0, 5e6])("a rotated lattice shifted by %d has four neighbours a cell", (shift) => {
    for (const angle of [0.1, 0.5, Math.PI / 4, 1.3]) {
      const move = (p) => rotation(angle)(p).map((v) => v + shift);
      const points = moved(lattice(20), move);
      const tiling = basins(points, {window: polygon(box(0, 0, 20, 20).map(move))});
      expect(degrees(tiling).filter((degree) => degree === 4)).toHaveLength(18 * 18);
      expect(tiling.neighbours).toHaveLength(4 * 20 * 19);
      tiling.areas.forEach((area) => expectClose(area, 1, 1e-8));
      const finite = basins(points, {boundary: "finite"});
      expect(finite.count).toBe(18 * 18);
      finite.areas.forEach((area) => expectClose(area, 1, 1e-8));
      expect(basins(points).window.polygons[0][0]).toHaveLength(5);
    }
  });

  test.each([0, 0.3, Math.PI / 2])("points on a line at the angle %d make a path of strips", (angle) => {
    const points = placed(500, (i) => rotation(angle)([i + 0.5, 0]));
    const tiling = basins(points, {window: polygon(box(0, -1, 500, 2).map(rotation(angle)))});
    tiling.areas.forEach((area) => expectClose(area, 3, 1e-9));
    expect(tiling.neighbours).toHaveLength(2 * 499);
    for (const window of ["hull", "tissue"]) expect(basins(points, {window}).count).toBe(0);
    expect(basins(points, {boundary: "finite"}).count).toBe(0);
  });

  test("points on a circle make a cycle of sectors", () => {
    const tiling = basins(
      placed(360, (i) => rotation((i * Math.PI) / 180)([1, 0])),
      {window: [-2, -2, 2, 2]}
    );
    expect(new Set(degrees(tiling))).toEqual(new Set([2]));
    expectSound(tiling);
  });

  test.each([1e3, 1e9, 1e13])("an outlier at %d changes no inner cell", (far) => {
    const points = uniform(300);
    const plain = basins(points, {window: [-9, -9, 9, 9]});
    const wide = basins(Float64Array.of(...points, far, far / 3), {window: [-9, -9, far, far]});
    const inner = [...plain.basinOfRow.entries()].filter(([, basin]) => plain.areas[basin] < 0.01);
    expect(inner.length).toBeGreaterThan(200);
    for (const [row, basin] of inner) expectClose(wide.areas[wide.basinOfRow[row]], plain.areas[basin], 1e-10);
  });

  test.each([1, 2, 3, 4, 5, 6])("points one rounding step apart split one cell (seed %d)", (seed) => {
    const points = uniform(200, seed);
    const single = basins(points, {window: [0, 0, 1, 1]});
    const twins = basins(Float64Array.of(...points, ...points.map((v) => v * (1 + Number.EPSILON))), {
      window: [0, 0, 1, 1]
    });
    expectSound(twins);
    for (let row = 0; row < 200; row++) {
      const both = twins.areas[twins.basinOfRow[row]] + twins.areas[twins.basinOfRow[row + 200]];
      expectClose(both, single.areas[single.basinOfRow[row]], 1e-9);
    }
  });
});

test("bad input is named", () => {
  expect(() => basins(Float64Array.of(0, 0, 1, NaN))).toThrow(/Point 1 has the coordinate NaN/);
  expect(() => basins(Float64Array.of(0, 0, 1, 1e300))).toThrow(/Remove stray values/);
  expect(() => basins(uniform(5), {boundary: "torus"})).toThrow(/Use clip or finite/);
});
