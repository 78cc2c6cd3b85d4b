import {range} from "d3-array";
import {describe, expect, test} from "vitest";
import {cluster} from "../../../../src/lib/parzen/clustering/cluster.js";
import {fieldOfMethod, methods} from "../../../../src/lib/parzen/clustering/methods.js";
import {replicaPaths} from "../../../../src/lib/parzen/clustering/paths.js";
import {fieldsAt} from "../../../../src/lib/parzen/fields.js";
import {basinBorders} from "../../../../src/lib/parzen/scale-space/borders.js";
import {extrema, modeKind} from "../../../../src/lib/parzen/scale-space/extrema.js";
import {stream} from "../../../../src/lib/random.js";
import {patterns, randomCloud} from "../clouds.js";
import {blobs, crabs, linear, planar} from "../clustering/fixtures.js";

const kinds = (found) => found.map(({kind}) => kind);

test("two far points on a line have the extrema that symmetry demands", () => {
  const found = extrema(linear([0, 1000]), {sigma: 1, field: "logPsi"});
  expect(kinds(found)).toEqual(["maximum", "minimum", "maximum"]);
  expect(found[1].position[0]).toBeCloseTo(500, 9);
  expect(found[1].value).toBeCloseTo(Math.log(2) - 500 ** 2 / 2, 6);
  expect(kinds(extrema(linear([0, 1000]), {sigma: 1, field: "V"}))).toEqual(["minimum", "maximum", "minimum"]);
});

test("H of a triangle peaks at log 3, on the circumcentre", () => {
  const peaks = extrema(
    planar([
      [0, 0],
      [4, 0],
      [1, 3]
    ]),
    {sigma: 1, field: "H"}
  ).filter(({kind}) => kind === "maximum");
  expect(peaks).toEqual([
    {kind: "maximum", position: [expect.closeTo(2, 6), expect.closeTo(1, 6)], value: expect.closeTo(Math.log(3), 9)}
  ]);
});

// In the plane, the maxima and minima of such a field outnumber its saddles by one. A missed extremum breaks the count.
describe.each(["logPsi", "V"])("the extrema of %s balance", (field) => {
  test.each(Object.keys(patterns))("for %s points", (name) => {
    const cloud = patterns[name](200, stream(1, name));
    for (const sigma of [0.004, 0.02, 0.05, 0.15]) {
      const found = kinds(extrema(cloud, {sigma, field}));
      expect(found.length - 2 * found.filter((kind) => kind === "saddle").length, `σ = ${sigma}`).toBe(1);
    }
  });
});

describe.each(methods)("%s", (method) => {
  const field = fieldOfMethod[method];

  test.each([1, 2, 3, 5])("extrema are exact zeros and include the modes, in %i dimensions", (d) => {
    const cloud = randomCloud(d, 150, d, true);
    const sigma = [0.02, 0.07, 0.15, 0, 0.25][d - 1];
    const found = extrema(cloud, {sigma, field});
    const exact = fieldsAt(cloud, Float64Array.from(found.flatMap(({position}) => position)), sigma);
    expect(sigma * Math.max(...exact[{logPsi: "D", V: "gradV", H: "gradH"}[field]].map(Math.abs))).toBeLessThan(1e-5);
    found.forEach(({value}, i) => expect(value).toBeCloseTo(exact[field][i], 6));
    const {modes, clusters} = cluster(cloud, {sigma, method});
    for (const k of range(clusters)) {
      const match = found.find(({position}) =>
        position.every((value, axis) => Math.abs(value - modes[k * d + axis]) < 1e-4)
      );
      expect(match?.kind).toBe(modeKind(field));
    }
  });

  test("the two sides of a border flow to different modes", () => {
    const options = {sigma: 0.35, method};
    const borders = basinBorders(crabs, options);
    expect(borders.length).toBeGreaterThanOrEqual(3);
    // Borders run together far from their saddle, so each is probed beside it.
    const saddles = extrema(crabs, {sigma: 0.35, field}).filter(({kind}) => kind === "saddle");
    const sides = borders.flatMap((line) => {
      const at = 2 + line.findIndex((x) => saddles.some(({position}) => position[0] === x));
      const [x, y, dx, dy] = [line[at], line[at + 1], line[at + 2] - line[at], line[at + 3] - line[at + 1]];
      const step = 0.003 / Math.hypot(dx, dy);
      return [x - step * dy, y + step * dx, x + step * dy, y - step * dx];
    });
    const ends = replicaPaths(crabs, Float64Array.from(sides), options).map((path) => path.subarray(-2));
    for (const k of range(borders.length)) {
      expect(Math.hypot(...ends[2 * k].map((value, axis) => value - ends[2 * k + 1][axis]))).toBeGreaterThan(0.01);
    }
  });
});

test("the border between two points is their bisector, across the bounds", () => {
  const [line, ...others] = basinBorders(
    planar([
      [-50, 0],
      [50, 0]
    ]),
    {sigma: 1, bounds: [-60, -60, 60, 60]}
  );
  expect(others).toEqual([]);
  expect(Math.max(...line.filter((_, i) => i % 2 === 0).map(Math.abs))).toBeLessThan(1e-6);
  expect(Math.abs(line[1] - line.at(-1))).toBeGreaterThan(120);
});

test("borders reach far bounds in few steps when there is a far outlier", () => {
  const borders = basinBorders(patterns.outlier(400, stream(1)), {sigma: 0.05, bounds: [-2000, -2000, 2000, 2000]});
  expect(borders.filter((line) => line.some((value) => Math.abs(value) > 500)).length).toBeGreaterThan(1);
  expect(Math.max(...borders.map(({length}) => length))).toBeLessThan(10_000);
});

test("in more dimensions the saddle between two groups is found, and borders are refused", () => {
  const cloud = blobs(1, 100, [
    [0, 0, 0, 0],
    [9, 0, 0, 0]
  ]);
  expect(kinds(extrema(cloud, {sigma: 2, field: "logPsi"}))).toEqual(["maximum", "saddle", "maximum"]);
  expect(() => basinBorders(cloud, {sigma: 2})).toThrow(/two dimensions, not 4/);
});
