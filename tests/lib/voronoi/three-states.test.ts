import {expect, test} from "vitest";
import {chain} from "../../../src/lib/voronoi/chain.js";
import {gaps} from "../../../src/lib/voronoi/gaps.js";
import {threeStates, triangleBasins} from "../../../src/lib/voronoi/three-states.js";
import {uniform} from "./fixtures.js";

test("the closed form agrees with the tiling on acute and obtuse triangles", () => {
  let acute = 0;
  for (let seed = 0; seed < 200; seed++) {
    const {eigenvalues, spectralGap} = threeStates(uniform(3, seed));
    const found = gaps(chain(triangleBasins(uniform(3, seed))));
    expect(found.spectralGap).toBeCloseTo(spectralGap, 8);
    expect(found.relaxationGap).toBeCloseTo(1 - eigenvalues[1], 8);
    if (spectralGap > 0) acute++;
  }
  expect(acute).toBeGreaterThan(30);
});

test("the gap is 1/2 when equilateral, and 0 when right-angled or flat", () => {
  expect(threeStates([0, 0, 2, 0, 1, Math.sqrt(3)]).spectralGap).toBeCloseTo(0.5, 7);
  for (const corners of [Float64Array.of(0, 0, 3, 0, 0, 4), Float64Array.of(0, 0, 1, 1, 2, 2), new Float64Array(6)]) {
    expect(threeStates(corners).spectralGap).toBe(0);
    expect(gaps(chain(triangleBasins(corners)))?.spectralGap ?? 0).toBe(0);
  }
});
