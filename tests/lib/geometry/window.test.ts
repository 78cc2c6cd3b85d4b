import fc from "fast-check";
import {polygonContains} from "d3-polygon";
import {describe, expect, test} from "vitest";
import {resolveWindow, windowArea, windowBounds, windowContains} from "../../../src/lib/geometry/window.js";
import {box, lattice, moved, pattern, polygon, uniform} from "../voronoi/fixtures.js";

const given = (spec) => resolveWindow(spec, new Float64Array(0));
const pieces = (...rings) => ({type: "MultiPolygon", coordinates: rings.map((ring) => [ring])});
const ring = (...flat) => flat.flatMap((x, k) => (k % 2 ? [] : [[x, flat[k + 1]]]));

describe("a given window", () => {
  test.each([
    ["clockwise, with an anticlockwise hole", polygon(box(0, 0, 4, 4).reverse(), box(1, 1, 2, 2)), 15],
    [
      "left open, with a repeat and a third coordinate",
      polygon([
        [0, 0, 7],
        [2, 0],
        [2, 0],
        [0, 2]
      ]),
      2
    ],
    [
      "in a collection, beside a point",
      {features: [{geometry: {type: "Point"}}, {geometry: pieces(box(0, 0, 1, 2))}]},
      2
    ],
    ["in overlapping pieces", pieces(box(0, 0, 2, 2), box(1, 1, 3, 3), box(8, 8, 9, 9)), 8],
    ["in pieces side by side", pieces(box(0, 0, 2, 2), box(2, 0, 3, 2)), 6],
    ["with one piece inside another", pieces(box(0, 0, 4, 4), box(1, 1, 2, 2)), 16],
    [
      "with an island in a hole",
      {type: "MultiPolygon", coordinates: [[box(0, 0, 5, 5), box(1, 1, 4, 4)], [box(2, 2, 3, 3)]]},
      17
    ],
    [
      "touching itself at a corner, as traced pixels do",
      polygon(ring(0, 0, 1, 0, 1, 1, 2, 1, 2, 2, 1, 2, 1, 1, 0, 1)),
      2
    ]
  ])("may be %s", (_, spec, area) => {
    const before = structuredClone(spec);
    expect(windowArea(given(spec))).toBe(area);
    expect(spec).toEqual(before);
  });

  test.each([
    [polygon(ring(0, 0, 2, 2, 2, 0, 0, 2)), /crosses itself at \(1, 1\)/],
    [polygon(ring(0, 0, 1, 1, 3, 3, 3, -1, 1, 1, 0, 2)), /crosses itself/],
    [polygon([...box(0, 0, 1, 1), ...box(0, 0, 1, 1)]), /crosses itself/],
    [polygon(box(0, 0, 4, 4), box(5, 5, 6, 6)), /hole in the window leaves its piece/],
    [polygon(box(0, 0, 4, 4), box(3, 1, 5, 2)), /hole in the window leaves its piece/],
    [polygon(ring(0, 0, 1, 1, 2, 2)), /no area/],
    [polygon(ring(0, 0, 1, 1)), /fewer than three corners/],
    [polygon(ring(0, 0, 1, "a", 2, 0)), /two finite numbers/],
    [{type: "Polygon", coordinates: [1, 2]}, /not lists of rings/],
    [{type: "LineString", coordinates: box(0, 0, 1, 1)}, /no Polygon/],
    [[0, 0, 0, 1], /no rectangle/],
    ["disc", /no window named "disc"/]
  ])("is refused, with the cause, in case %#", (spec, message) => {
    expect(() => given(spec)).toThrow(
      expect.objectContaining({name: "InputError", message: expect.stringMatching(message)})
    );
  });

  test("contains what a plain test says, and its own edge", () => {
    const region = given(pattern("chorley").window);
    const [[outline]] = region.polygons;
    const [x0, y0, x1, y1] = windowBounds(region);
    const contains = windowContains(region);
    const points = moved(uniform(20_000), ([u, v]) => [x0 - 1 + u * (x1 - x0 + 2), y0 - 1 + v * (y1 - y0 + 2)]);
    const wrong = points.filter(
      (x, k) => k % 2 === 0 && contains(x, points[k + 1]) !== polygonContains(outline, [x, points[k + 1]])
    );
    expect(wrong).toHaveLength(0);
    outline.slice(1).forEach(([x, y], k) => {
      expect(contains(x, y) && contains(0.3 * x + 0.7 * outline[k][0], 0.3 * y + 0.7 * outline[k][1])).toBe(true);
    });
  });
});

test("a far piece does not change what the rest of a window contains", () => {
  const {polygons} = given(pattern("ring").window);
  const [near, far] = [polygons, [...polygons, [box(1e6, 1e6, 1e6 + 1, 1e6 + 1)]]].map((pieces) => {
    const contains = windowContains({kind: "polygon", polygons: pieces});
    return moved(
      Float64Array.of(...uniform(5000).map((v) => 12 * v), ...polygons.flat(3)),
      ([x, y]) => +contains(x, y)
    );
  });
  expect(far).toEqual(near);
});

describe("the tissue window", () => {
  const tissue = (points) => resolveWindow("tissue", points);

  test("is a valid polygon that holds every point", () => {
    const sizes = fc.tuple(fc.integer({min: 3, max: 300}), fc.nat(), fc.integer({min: 1, max: 6}));
    const property = fc.property(sizes, ([n, seed, power]) => {
      const points = uniform(n, seed).map((v) => (2 * v - 1) ** power);
      const region = tissue(points);
      expect(given({type: "MultiPolygon", coordinates: region.polygons}).polygons).toEqual(region.polygons);
      expect(points.every((x, k) => k % 2 || windowContains(region)(x, points[k + 1]))).toBe(true);
    });
    fc.assert(property, {seed: 1, numRuns: 60});
  });

  test("of uniform points is one piece of about the right area", () => {
    const region = tissue(uniform(3000));
    expect(region.polygons.flat()).toHaveLength(1);
    expect(Math.abs(windowArea(region) - 1)).toBeLessThan(0.015);
  });

  test("finds holes, fragments and a far stray", () => {
    const grid = lattice(40);
    const kept = grid.filter((_, k) => Math.hypot(grid[k & ~1] - 20, grid[k | 1] - 20) > 8);
    const region = tissue(Float64Array.of(...kept, ...lattice(3).map((v) => v + 19), 1e9, -1e9));
    expect(region.polygons.map((piece) => piece.length)).toEqual([2, 1, 1]);
    expect([20, 25, 30].map((x) => windowContains(region)(x, 20))).toEqual([true, false, true]);
  });
});
