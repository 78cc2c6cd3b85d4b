// Prints how often each test rejects at 0.05 on null data: npx tsx scripts/calibrate.ts POINTS PATTERNS [SCENARIO…]
import {mean} from "d3-array";
import {formatTable} from "../src/cli/support/text-table.js";
import {nullTrials, type ScenarioKey, scenarios} from "../src/lib/analysis/calibration.js";
import {statisticKeys} from "../src/lib/voronoi/keys.js";

const [points = "100", patterns = "1000", ...chosen] = process.argv.slice(2);
const rows = ((chosen.length > 0 ? chosen : Object.keys(scenarios)) as ScenarioKey[]).map((scenario) => {
  const results = nullTrials(scenario, Number(points), [0, Number(patterns)]);
  const cells = statisticKeys.flatMap((key) => {
    const tests = results.flatMap((result) => result.null?.[key] ?? []);
    if (tests.length === 0 || /logical|relaxation|spectral/i.test(key)) return [];
    const rejected = 100 * mean(tests, ({p}) => Number(p <= 0.05))!;
    const bias = mean(tests, ({excess}) => excess)! / Math.sqrt(mean(tests, ({excess}) => excess ** 2)!);
    return [[key, `${rejected.toFixed(1)}% (${bias.toFixed(2)})`]];
  });
  return {scenario, ...Object.fromEntries(cells)};
});
process.stdout.write(`${formatTable(rows)}In brackets: the mean excess over its root mean square.\n`);
