import {expect, test} from "vitest";
import {experimentTasks} from "../../../src/lib/analysis/experiment-tasks.js";
import {contestants, meanPower} from "../../../src/lib/inference/experiments/contestants.js";
import {loadSamples} from "../inference/patterns.js";

const {independentPairs, pitfall, powerCurves, typePairs} = experimentTasks;

test("every contestant rejects about 5% at strength 0, and H_ub finds clusters only when clipped", () => {
  const results = powerCurves({n: 60, strengths: [0, 1], patterns: 60, simulations: 299});
  for (const {key} of contestants) expect(meanPower(results, {key, strength: 0}), key).toBeLessThan(0.13);
  expect(meanPower(results, {key: "uniformBasinEntropy", strength: 1, alternative: "tight"})).toBeGreaterThan(0.7);
  expect(meanPower(results, {key: "finiteUniform", strength: 1})).toBeLessThan(0.2);
});

test("for unrelated sets the inverted concordance averages N, and the plain one follows the first set", () => {
  const means = (key) => independentPairs(1, 40).flatMap(({statistic, mean}) => (statistic === key ? [mean] : []));
  for (const mean of means("invertedConcordance")) expect(mean).toBeCloseTo(1, 1);
  const [regular, uniform, clustered] = means("concordance");
  expect([regular > uniform, uniform > clustered]).toEqual([true, true]);
});

test("the matrix has both concordances of every ordered pair that a sample holds", async () => {
  const [membrane] = await loadSamples("flu");
  const rows = typePairs(membrane, {simulations: 3});
  expect(rows.map(({of, against}) => of + against)).toEqual(["M1M2", "M1M2", "M2M1", "M2M1"]);
  expect(rows[0].value).toBeLessThanOrEqual(rows[1].value);
});

test("cutting the bridge splits the chain, and merged duplicates change nothing", () => {
  expect(pitfall("fragments")[0]).toMatchObject({components: 2, spectralGap: 0});
  const merged = pitfall("duplicates").filter(
    ({handling, statistic}) => handling === "merged" && statistic === "entropyRate"
  );
  expect(new Set(merged.map(({z}) => z)).size).toBe(1);
});
