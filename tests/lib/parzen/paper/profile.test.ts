import {expect, test} from "vitest";
import {scaleModes} from "../../../../src/lib/parzen/paper/extrema-counts.js";
import {fieldProfile, profilePeaks, showsSmallGroup, threeGroups} from "../../../../src/lib/parzen/paper/profile.js";
import {modeTrail} from "../../../../src/lib/parzen/paper/scale-change.js";

test("Shape ignores the 1:2 bias that ψ shows", () => {
  const rows = fieldProfile(threeGroups(1, false), [-7, 7], 1);
  const ratio = (key) => profilePeaks(rows, key).at(-1)[key] / profilePeaks(rows, key)[0][key];
  expect(ratio("psi")).toBeGreaterThan(1.8);
  expect(ratio("S")).toBeLessThan(1.1);
});

test("at σ = 1, Shape shows the small group in most draws and ψ in none", () => {
  const draws = Array.from({length: 20}, (_, seed) => showsSmallGroup(seed, 1));
  expect(draws.filter(({S}) => S).length).toBeGreaterThan(10);
  expect(draws.filter(({psi}) => psi)).toEqual([]);
});

const pair = {coordinates: Float64Array.of(-1, 0, 1, 0), dimension: 2};

test("two points merge at σ = 1 in ψ, and at √2 in V", () => {
  const counts = [0.9, 1.2, 1.5].map((sigma) => scaleModes(pair, sigma, [-3, -3, 3, 3]));
  expect(counts.map(({logPsi}) => logPsi.length)).toEqual([2, 1, 1]);
  expect(counts.map(({V}) => V.length)).toEqual([2, 2, 1]);
});

test("a mode's trail follows x = tanh(x/σ²)", () => {
  const [x] = modeTrail(pair, [0.7, 0], 0.9, 0.6).at(-1);
  expect(x).toBeGreaterThan(0.9);
  expect(x).toBeCloseTo(Math.tanh(x / 0.36), 9);
});
