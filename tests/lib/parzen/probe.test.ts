import {expect, test} from "vitest";
import {FieldProbe} from "../../../src/lib/parzen/probe.js";
import {randomCloud} from "./clouds.js";

const gradients = {logPsi: (p) => p.D.map((v) => -v), V: (p) => p.gradV.slice(), H: (p) => p.gradH.slice()};

test.each(["logPsi", "V", "H"])("the gradient and Hessian of %s are its derivatives", (field) => {
  const probe = new FieldProbe(randomCloud(1, 30, 3, true), 0.2);
  const at = [0.3, 0.9, 0.5];
  const gradient = gradients[field](probe.evaluate(at));
  const hessian = probe.hessian(field, new Float64Array(9));
  for (let a = 0; a < 3; a++) {
    const moved = (step) => probe.evaluate(at.with(a, at[a] + step));
    expect((moved(1e-6)[field] - moved(-1e-6)[field]) / 2e-6).toBeCloseTo(gradient[a], 6);
    const [ahead, behind] = [1e-6, -1e-6].map((step) => gradients[field](moved(step)));
    for (let b = 0; b < 3; b++) expect((ahead[b] - behind[b]) / 2e-6).toBeCloseTo(hessian[3 * a + b], 5);
  }
});

test("H and its slope keep their digits beside an isolated point", () => {
  const probe = new FieldProbe({coordinates: Float64Array.of(0, 20), dimension: 1}, 1).evaluate([0]);
  expect(probe.H / (201 * Math.exp(-200))).toBeCloseTo(1, 12);
  expect(probe.gradH[0] / (4000 * Math.exp(-200))).toBeCloseTo(1, 12);
});

test("a nearby point of zero weight does not hide a far one", () => {
  const cloud = {coordinates: Float64Array.of(0, 1000), dimension: 1, weights: Float64Array.of(0, 2)};
  const {logPsi, V, H} = new FieldProbe(cloud, 1).evaluate([0]);
  expect([logPsi, V, H]).toEqual([Math.log(2) - 5e5, 5e5, Math.log(2)]);
});
