import {deviation, mean} from "d3-array";
import {expect, test} from "vitest";
import {nullTrials, scenarios} from "../../../src/lib/analysis/calibration.js";

// Under an exact test the observed value is the least or the greatest of ten one time in five, and its excess has mean 0.
// Both are held to 3.5 standard errors.
test.each(Object.keys(scenarios))("the tests are calibrated: %s", (scenario) => {
  const [n, patterns] = scenario === "holes" ? [200, 120] : [45, 240];
  const results = nullTrials(scenario, n, [0, patterns], {simulations: 9, gaps: false});
  for (const key of ["uniformBasinEntropy", "denseBasinEntropy", "entropyRate", "concordance"]) {
    if (!(key in results[0])) continue;
    const tests = results.flatMap((result) => result.null[key] ?? []);
    const errors = 3.5 / Math.sqrt(patterns);
    expect(tests.length).toBeGreaterThan(0.98 * patterns);
    expect(Math.abs(mean(tests, ({p}) => Number(p <= 0.2)) - 0.2), key).toBeLessThan(0.4 * errors);
    expect(Math.abs(mean(tests, ({excess}) => excess)), key).toBeLessThan(
      deviation(tests, ({excess}) => excess) * errors
    );
  }
});
