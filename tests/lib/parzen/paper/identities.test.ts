import {expect, test} from "vitest";
import {checkIdentities, identityTolerance, locationNear} from "../../../../src/lib/parzen/paper/identities.js";
import {defaultSigma} from "../../../../src/lib/parzen/scales.js";
import {randomCloud} from "../clouds.js";

const plane = randomCloud(4, 40);
const moved = (f) => ({...plane, coordinates: plane.coordinates.map(f)});

test.each([
  ["weighted points on a line", randomCloud(1, 30, 1, true)],
  ["weighted points in the plane", randomCloud(2, 60, 2, true)],
  ["five dimensions", randomCloud(3, 50, 5)],
  ["tiny units", moved((x) => x * 1e-6)],
  ["huge units", moved((x) => x * 1e6)],
  ["a shift of 5·10⁶", moved((x) => x + 5e6)],
  ["a far outlier", moved((x, k) => (k === 0 ? 1e4 : x))]
])("every identity holds, and every misprint fails, for %s", (_, cloud) => {
  for (const factor of [0.3, 2]) {
    const sigma = factor * defaultSigma(cloud);
    const checks = checkIdentities(cloud, sigma, locationNear(cloud, sigma, 1));
    expect(checks.filter(({misprint}) => misprint)).toHaveLength(4);
    for (const {id, misprint, left, right, residual} of checks) {
      expect(left, id).toHaveLength(right.length);
      if (misprint) expect(residual, id).toBeGreaterThan(0.1);
      else expect(residual, id).toBeLessThan(identityTolerance);
    }
  }
});

test("each of the paper's 24 equations is checked", () => {
  const labels = checkIdentities(plane, 0.2, [0.5, 0.5]).map(({label}) => label);
  expect(new Set(labels.join().match(/\d+/g)).size).toBe(24);
});
