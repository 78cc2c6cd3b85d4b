import {mean, range} from "d3-array";
import {expect, test} from "vitest";
import {scenarios, simulatedCohort} from "../../../scripts/simulated-cohorts.js";
import {groupTester} from "../../../src/lib/cohort/compare.js";
import {describeDoubts} from "../../../src/lib/cohort/describe.js";
import {sampleValues} from "../../../src/lib/cohort/result.js";

const find = ({comparisons}, key) => comparisons.find(({statistic}) => statistic === key);

test("threefold cell counts fool the raw entropy every time, and the excess about one time in twenty", async () => {
  const results = [];
  for (const seed of range(30)) results.push(await simulatedCohort(scenarios["uniform, 100 against 300 cells"], seed));
  const rawP = ({samples}) => {
    const values = sampleValues(samples, {statistic: "denseBasinEntropy"}).map((each) => ({...each, value: each.raw}));
    return groupTester(["A", "B"], {permutations: 199})(values).p;
  };
  expect(results.every((result) => rawP(result) <= 0.05)).toBe(true);
  // Of 30 tests at a true 5%, more than 5 reject in 0.3% of runs.
  for (const key of ["uniformBasinEntropy", "denseBasinEntropy", "entropyRate", "spectralGap"]) {
    expect(results.filter((result) => find(result, key).p <= 0.05).length).toBeLessThanOrEqual(5);
  }
  const meanP = mean(results.flatMap(({comparisons}) => comparisons.map(({p}) => p)));
  expect(Math.abs(meanP - 0.5)).toBeLessThan(0.12);
});

test("repeating each patient's image adds no significance", async () => {
  const {groups} = scenarios["uniform against clustered"];
  const [once, repeated] = [await simulatedCohort({groups}, 1), await simulatedCohort({groups, copies: 3}, 1)];
  expect(repeated.samples).toHaveLength(60);
  expect(repeated.comparisons.map(({p, units}) => [p, units])).toEqual(
    once.comparisons.map(({p, units}) => [p, units])
  );
});

test("a real difference in clustering is found, with the right sign", async () => {
  const {q, interval} = find(await simulatedCohort(scenarios["uniform against clustered"], 1), "uniformBasinEntropy");
  expect(q).toBeLessThan(0.05);
  expect(interval[1]).toBeLessThan(0);
});

test("a difference that the cell count explains is pointed out, and a real one outlasts the check", async () => {
  const crowded = await simulatedCohort(scenarios["three times as many clusters in one area"], 1);
  expect(describeDoubts(crowded).join()).toMatch(/differ in cell count/);
  expect(find(crowded, "logicalEntropyRate").p).toBeLessThan(0.05);
  expect(find(crowded, "logicalEntropyRate").pGivenCells).toBeGreaterThan(0.05);
  const real = await simulatedCohort(scenarios["uniform against clustered"], 1);
  expect(describeDoubts(real)).toEqual([]);
  expect(find(real, "uniformBasinEntropy").pGivenCells).toBeLessThan(0.05);
});
