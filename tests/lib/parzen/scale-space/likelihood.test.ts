import {greatest, sum} from "d3-array";
import {expect, test} from "vitest";
import {crossValidatedSigma} from "../../../../src/lib/parzen/scale-space/likelihood.js";
import {logScales} from "../../../../src/lib/parzen/scales.js";
import {blobs, linear, planar} from "../clustering/fixtures.js";

function likelihood({coordinates, dimension: d}, sigma) {
  const points = Array.from({length: coordinates.length / d}, (_, i) => coordinates.subarray(i * d, (i + 1) * d));
  const kernel = (x, y) => (x === y ? 0 : Math.exp(-x.reduce((s, v, k) => s + (v - y[k]) ** 2, 0) / (2 * sigma ** 2)));
  return sum(points, (x) => Math.log(sum(points, (y) => kernel(x, y)) / sigma ** d));
}

test.each([1, 2, 4])("it maximises the leave-one-out likelihood in %i dimensions", (d) => {
  const cloud = blobs(d, 150, [Array(d).fill(0), Array(d).fill(7)]);
  const sigma = crossValidatedSigma(cloud);
  const best = greatest(logScales(sigma / 1.2, sigma * 1.2, 19), (trial) => likelihood(cloud, trial));
  expect(best).toBeCloseTo(sigma, 9);
});

test("two positions give their distance, however often each is repeated", () => {
  expect(crossValidatedSigma(linear([0, 0, 0, 3, 3]))).toBeCloseTo(3, 9);
});

test("one position gives null", () => {
  expect(
    crossValidatedSigma(
      planar([
        [1, 1],
        [1, 1]
      ])
    )
  ).toBeNull();
});
