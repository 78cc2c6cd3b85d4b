// The results of `stats` as a person reads them.
import type {SampleStatistics} from "../lib/analysis/statistics.js";
import {missingReasons} from "../lib/analysis/statistics-rows.js";
import {classicalKeys, curveKeys} from "../lib/inference/classical/keys.js";
import type {NullResult, NullTest} from "../lib/inference/nulls/report.js";
import {curveVerdict, verdictStatistic} from "../lib/inference/verdict.js";
import {counted} from "../lib/tables/describe.js";
import {sizeFree, statisticInfo, type StatisticKey, statisticKeys} from "../lib/voronoi/keys.js";
import {printable} from "./support/terminal.js";
import {formatTable, formatValue} from "./support/text-table.js";

/** With more samples than this, each gets one line instead of a table of its own. */
const FEW = 3;

const rounded = (value: number | null | undefined, digits: number) =>
  value == null ? null : Number(value.toPrecision(digits));

function describeSample(result: SampleStatistics): string {
  const {sample, of, against, points, basins, window, boundary, components, secondPoints} = result;
  const counts = {
    duplicates: result.duplicates,
    "outside the window": result.outside,
    unbounded: result.unbounded,
    "cut off from the chain": result.isolated
  };
  return [
    `${sample}: ${counted(points, of === undefined ? "point" : `"${of}" point`)}`,
    ...(against === undefined ? [] : [`against ${secondPoints} "${against}"`]),
    counted(basins, "basin"),
    ...Object.entries(counts).flatMap(([name, count]) => (count > 0 ? [`${count} ${name}`] : [])),
    ...(components > 1 ? [`${components} pieces`] : []),
    `${window.kind} window of area ${formatValue(window.area)}`,
    `${boundary} rule`
  ].join(", ");
}

function describeNull({model, simulations, seed, hardCore, held, rounding}: NullResult): string {
  return [
    `Null model ${model}`,
    `${simulations} simulations`,
    `seed ${seed}`,
    ...(hardCore === undefined ? [] : [`hard core ${formatValue(hardCore)}`]),
    ...(held ? [`${held} points held in place`] : []),
    ...(rounding ? [`rounded to ${rounding.map(formatValue).join(" by ")} like the data`] : [])
  ].join(", ");
}

function testColumns(test: NullTest | null | undefined) {
  if (test === undefined) return {};
  return {
    "null mean": test?.mean,
    sd: rounded(test?.sd, 3),
    excess: rounded(test?.excess, 3),
    z: rounded(test?.z, 3),
    p: rounded(test?.p, 2)
  };
}

function detail(result: SampleStatistics): string {
  const {classical, null: tests} = result;
  const rows: Record<string, unknown>[] = statisticKeys
    .filter((key) => key in result)
    .map((key) => ({
      statistic: key,
      value: result[key],
      ...testColumns(tests?.[key]),
      "size-free": rounded(sizeFree(key, result), 4),
      form: statisticInfo[key].sizeFreeLabel
    }));
  if (classical)
    for (const key of classicalKeys) rows.push({statistic: key, value: classical[key], ...testColumns(tests?.[key])});
  const lines = [
    ...(tests ? [`${describeNull(tests)}.`, tests.verdict?.text] : []),
    ...curveKeys.map((key) => classical?.[key] && curveVerdict(key, classical[key])),
    ...Array.from(
      missingReasons(result),
      ([reason, keys]) => `– ${keys.length > 3 ? `${keys.length} statistics` : keys.join(", ")}: ${reason}`
    )
  ].filter(Boolean);
  return `${describeSample(result)}\n\n${formatTable(rows)}${lines.length > 0 ? `\n${lines.join("\n")}\n` : ""}`;
}

function overview(results: SampleStatistics[]): string {
  const [{against, boundary, null: settings}] = results;
  const shown: StatisticKey[] = ["uniformBasinEntropy", "denseBasinEntropy", "entropyRate", "largestComponentGap"];
  if (against !== undefined) shown.splice(1, 2, "concordance", "invertedConcordance");
  const rows = results.map((result) => {
    const {sample, basins, window, classical, null: tests} = result;
    const main = tests?.verdict && tests[tests.verdict.statistic];
    return {
      sample,
      basins,
      window: window.kind,
      ...Object.fromEntries(shown.map((key) => [statisticInfo[key].sizeFreeLabel, rounded(sizeFree(key, result), 4)])),
      ...(classical && {clarkEvans: rounded(classical.clarkEvans, 4)}),
      ...(tests && {
        excess: rounded(main?.excess, 3),
        z: rounded(main?.z, 3),
        p: rounded(main?.p, 2),
        verdict: tests.verdict?.finding
      })
    };
  });
  const tested = verdictStatistic({against, boundary});
  const lines = [
    ...(settings
      ? [
          `Excess, z and p are those of ${tested} under the null model ${settings.model}, ${settings.simulations} simulations, seed ${settings.seed}.`
        ]
      : []),
    ...results.flatMap((result) =>
      Array.from(missingReasons(result).keys(), (reason) => `– ${result.sample}: ${reason}`)
    ),
    "These are size-free forms. Use --format csv or json for every statistic."
  ];
  return `${formatTable(rows)}\n${lines.join("\n")}\n`;
}

export function statisticsText(results: SampleStatistics[]): string {
  return printable(results.length > FEW ? overview(results) : results.map(detail).join("\n"));
}
