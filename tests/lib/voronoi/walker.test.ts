import {expect, test} from "vitest";
import {stream} from "../../../src/lib/random.js";
import {basins} from "../../../src/lib/voronoi/basins.js";
import {chain} from "../../../src/lib/voronoi/chain.js";
import {slowEigenvector} from "../../../src/lib/voronoi/gaps.js";
import {ridgeEnds} from "../../../src/lib/voronoi/polygons.js";
import {twoRooms} from "../../../src/lib/voronoi/studies/patterns.js";
import {bottleneck, describeRidge, stepChain, totalVariation} from "../../../src/lib/voronoi/walker.js";
import {uniform} from "./fixtures.js";

const tiling = basins(uniform(20), {window: [0, 0, 1, 1]});

test.each([0, 0.1])("a walker's time tends to μ, with the self area %d", (selfArea) => {
  const markov = chain(tiling, {selfArea});
  const visits = new Float64Array(20);
  const random = stream(1);
  for (let k = 0, state = 0; k < 400_000; k++) visits[(state = stepChain(markov, state, random))]++;
  expect(totalVariation(visits, markov.mu)).toBeLessThan(0.015);
  expect(totalVariation([2, 0], [1, 1])).toBe(0.5);
});

test("a ridge's length is the distance between its ends", () => {
  for (let k = tiling.offsets[7]; k < tiling.offsets[8]; k++) {
    const {to, r} = describeRidge(tiling, chain(tiling), 7, k);
    const [a, b] = ridgeEnds(tiling, 7, to);
    expect(Math.hypot(a[0] - b[0], a[1] - b[1])).toBeCloseTo(r, 12);
  }
});

test("the slow eigenvector cuts two rooms at their neck, and the cut bounds the gap", () => {
  const {points, region} = twoRooms(0.05, 1);
  const rooms = basins(points, {window: region});
  const markov = chain(rooms);
  const {vector, relaxationGap} = slowEigenvector(markov);
  const signs = (inRoom) => [...new Set(vector.filter((_, i) => inRoom(rooms.sites[2 * i])).map(Math.sign))];
  expect([...signs((x) => x < 1), ...signs((x) => x > 1.3)].sort()).toEqual([-1, 1]);
  expect(bottleneck(markov, vector).ceiling).toBeGreaterThan(relaxationGap);
});
