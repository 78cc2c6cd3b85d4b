import type {SampleStatistics} from "../../src/lib/analysis/sample-statistics.js";
import {testKeys} from "../../src/lib/analysis/statistics-rows.js";
import type {AnalysisOptions, NullModel} from "../../src/lib/inference/options.js";
import type {PlanarSample} from "../../src/lib/inference/survey.js";
import {verdictStatistic} from "../../src/lib/inference/verdict.js";
import {choice, counter, select} from "../core/controls.js";
import {figure, type FigureElement} from "../core/figure.js";
import {summariesInWorkers} from "../workers/library.js";
import {testLabels} from "./labels.js";

type Later<Value> = Value | (() => Value | Promise<Value>);

export interface InferenceOptions {
  id?: string;
  /** The sample's entry from `analyseSummaries` with the same `analysis`. Without it, the tests are run in the page. */
  summary?: Later<SampleStatistics>;
  /** Window, types, null model and the rest. */
  analysis?: AnalysisOptions;
  units?: string;
}

const get = async <Value extends object>(value: Later<Value>) => (typeof value === "function" ? value() : value);

/**
 * A sample against a null model: the verdict in words, the null distribution with the observed value on it, and L and G in
 * their envelopes. The reader can choose another model or simulate again, which runs in Web Workers.
 */
export function inferenceFigure(
  sample: Later<PlanarSample>,
  {id = "null-model", summary, analysis = {}, units}: InferenceOptions = {}
): FigureElement {
  const {of, against, hardCore, seed: firstSeed = 1} = analysis;
  const firstModel = analysis.null ?? (hardCore !== undefined ? "ssi" : of === undefined ? "poisson" : "labels");
  const models: [string, NullModel][] = [
    ["Uniform", "poisson"],
    ["Hard core", "ssi"]
  ];
  if (of !== undefined) models.push(["Shuffled labels", "labels"]);
  const keys = testKeys.filter((key) => against !== undefined || !/concordance/i.test(key));
  const controls = {
    model: choice(models, {label: "Null model", value: firstModel}),
    statistic: select(
      keys.map((key) => [testLabels(key).title, key] as const),
      {label: "Statistic", value: verdictStatistic(analysis)}
    ),
    more: select<number | undefined>(
      [
        ["Default", undefined],
        ["199", 199],
        ["999", 999]
      ],
      {label: "Simulations"}
    ),
    seed: counter({label: "Simulate again", value: firstSeed})
  };
  let shown: {name: string; result: SampleStatistics} | undefined;

  return figure({
    id,
    title: "Against a null model.",
    caption:
      "Grey is what chance gives with the same number of points in the same window, and orange is the data. A curve " +
      "from the null model stays wholly inside its band 95 times in 100, so one step outside is evidence enough.",
    alt: "The verdict, a histogram of simulated values with the observed one marked, and distance curves in their envelopes.",
    wide: true,
    height: 400,
    controls,
    async render({width, values: {model, statistic, more, seed}, signal, onProgress}) {
      const name = JSON.stringify([model, more, seed]);
      async function compute() {
        const untouched = model === firstModel && more === undefined && seed === firstSeed;
        if (summary && untouched) return get(summary);
        const options = {
          ...analysis,
          null: model,
          seed,
          simulations: more ?? analysis.simulations,
          hardCore: model === "ssi" ? hardCore : undefined
        };
        // Left untouched, a very large sample is measured but not simulated.
        return (await summariesInWorkers([await get(sample)], untouched ? analysis : options, {signal, onProgress}))[0];
      }
      const [{testPanels}, result] = await Promise.all([
        import("./test-panels.js"),
        shown?.name === name ? shown.result : compute()
      ]);
      signal.throwIfAborted();
      shown = {name, result};
      return testPanels(result, {width, statistic, units});
    },
    data: () => shown?.result
  });
}
