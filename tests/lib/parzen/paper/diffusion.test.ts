import {expect, test} from "vitest";
import {diffuse, diffuseByQuadrature} from "../../../../src/lib/parzen/paper/diffusion.js";

const step = {kind: "step", length: 1};

test.each([{kind: "point"}, step, {kind: "wave", k: 5, delta: 0}, {kind: "wave", k: 5, delta: 1.5}])(
  "the closed form agrees with quadrature for %j",
  (source) => {
    for (const t of [0.005, 0.2]) {
      for (const x of [-0.4, 0, 0.3, 1.2]) {
        const numerical = diffuseByQuadrature(source, x, t);
        for (const [key, value] of Object.entries(diffuse(source, x, t))) expect(value).toBeCloseTo(numerical[key], 7);
      }
    }
  }
);

test("Shape peaks just inside each end of a step", () => {
  const shape = (x) => diffuse(step, x, 0.05 ** 2 / 2).S;
  expect(shape(0.5)).toBeCloseTo(Math.exp(-0.5), 12);
  expect(shape(0.04)).toBeGreaterThan(1.1 * shape(0.5));
  expect(shape(0.96)).toBeCloseTo(shape(0.04), 12);
});

test("far from a step, V is the nearer end's energy plus 1", () => {
  for (const x of [-24, -26, -1000]) expect(diffuse(step, x, 0.25).V - x * x).toBeCloseTo(1, 2);
});
