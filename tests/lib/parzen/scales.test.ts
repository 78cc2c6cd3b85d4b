import {expect, test} from "vitest";
import {defaultScales, defaultSigma, logScales} from "../../../src/lib/parzen/scales.js";
import {randomCloud} from "./clouds.js";

const cloud = randomCloud(1, 500);
const planar = (coordinates) => ({coordinates: Float64Array.from(coordinates), dimension: 2});

test("the default σ is Scott's rule", () => {
  expect(defaultSigma(planar([-1, -1, 1, -1, -1, 1, 1, 1]))).toBeCloseTo(4 ** (-1 / 6), 12);
});

test.each([1e-6, 1e6])("defaults follow a scaling by %d, and ignore a shift", (scale) => {
  const moved = planar(cloud.coordinates.map((x) => (x + 5e6) * scale));
  expect(defaultSigma(moved) / scale).toBeCloseTo(defaultSigma(cloud), 8);
  defaultScales(moved).forEach((sigma, k) => expect(sigma / scale).toBeCloseTo(defaultScales(cloud)[k], 8));
});

test.each([3, 10, 500])("a far outlier does not move the default for %d points", (n) => {
  const {coordinates} = randomCloud(2, n);
  expect(defaultSigma(planar([...coordinates, 1e6, -1e6]))).toBeCloseTo(defaultSigma(planar(coordinates)), 12);
});

test("neither repeated rows nor points of zero weight move it", () => {
  const repeated = planar([
    ...cloud.coordinates,
    ...Array(5000)
      .fill([...cloud.coordinates.slice(0, 2)])
      .flat()
  ]);
  expect(defaultSigma(repeated)).toBe(defaultSigma(cloud));
  const weights = Float64Array.from({length: 500}, (_, i) => +(i < 100));
  expect(defaultSigma({...cloud, weights})).toBe(defaultSigma(planar(cloud.coordinates.slice(0, 200))));
});

test("one position still gets a range", () => {
  expect(defaultScales(planar([3, 4, 3, 4]), 2)).toEqual([Math.SQRT1_2 / 4, 1.5].map((v) => expect.closeTo(v, 12)));
});

test("a range is even in log σ, with exact ends", () => {
  expect(logScales(0.1, 10, 3)).toEqual([0.1, 1, 10]);
  expect(logScales(2, 2, 1)).toEqual([2]);
  expect(() => logScales(2, 1, 3)).toThrow(/smaller scale first/);
  expect(() => logScales(1, 2, 1e9)).toThrow(/from 1 to 10000/);
});
