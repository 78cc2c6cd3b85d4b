import {expect, test} from "vitest";
import {fieldsAt} from "../../../src/lib/parzen/fields.js";
import {gridNodes} from "../../../src/lib/parzen/grid.js";
import {filterImage, imageLayer, toGrey} from "../../../src/lib/parzen/image.js";
import {stream} from "../../../src/lib/random.js";

test("away from the border, the filter gives the fields of the pixels as weighted points", () => {
  const [width, height] = [24, 19];
  const values = Float64Array.from({length: width * height}, stream(1))
    .fill(0, 0, 1)
    .fill(1, 1, 2);
  const coordinates = gridNodes({bounds: [0, 0, width, height], width, height});
  const exact = fieldsAt({coordinates, dimension: 2, weights: values.map((v) => 0.1 + 0.8 * v)}, coordinates, 1.1);
  const {psi, W, S} = filterImage({width, height, values});
  for (const k of [8 * width + 8, 9 * width + 12, 11 * width + 15]) {
    expect(Math.log(psi[k])).toBeCloseTo(exact.logPsi[k], 6);
    expect(-Math.log(S[k])).toBeCloseTo(exact.V[k], 6);
    expect(Math.log(W[k])).toBeCloseTo(exact.H[k], 6);
  }
});

test.each([0.4, 1.1, 9])("a flat image has no lines, even at its border, at σ = %d", (sigma) => {
  const image = filterImage({width: 5, height: 3, values: Array(15).fill(7)}, sigma);
  for (const shape of image.S) expect(shape).toBeCloseTo(sigma > 1 ? 1 / Math.E : image.flatShape, 6);
  expect(new Set(imageLayer(image, "lines"))).toEqual(new Set([255]));
});

test("a line runs along the dark side of an edge", () => {
  const values = Array.from({length: 20}, (_, i) => +(i >= 10));
  const lines = imageLayer(filterImage({width: 20, height: 1, values}), "lines");
  expect([...lines.keys()].filter((i) => lines[i] === 0)).toEqual([6, 7, 8, 9]);
});

test("colour becomes luma, over white", () => {
  expect([...toGrey([0, 255, 0, 255, 0, 0, 0, 0], 4)]).toEqual([Math.fround(0.7152), 1]);
});

test("bad images are refused", () => {
  expect(() => filterImage({width: 1e5, height: 1e5, values: []})).toThrow(/over the limit/);
  expect(() => filterImage({width: 1, height: 1, values: [NaN]})).toThrow(/Pixel 0/);
  expect(() => filterImage({width: 1, height: 1, values: [1]}, 51)).toThrow(/limit of 50/);
});
