// The simulations behind the pages on the Delaunay laws, two point sets, power, calibration and misreading.
import {memo, siteDataset, withSourceThreads} from "../../../scripts/site/loader.js";
import type {ExperimentTasks} from "../../lib/analysis/experiment-tasks.js";
import {
  calibrationStudy,
  type ExperimentRun,
  LAW_POINTS,
  pairStudy,
  powerStudy
} from "../../lib/analysis/experiments.js";
import {pitfall, type Pitfalls} from "../../lib/analysis/pitfalls.js";
import {independentPairs, syntheticPair} from "../../lib/analysis/type-pairs.js";
import {resolveWindow} from "../../lib/geometry/window.js";
import {type PlanarSample, pointsOfType} from "../../lib/inference/survey.js";

const tasks = new URL("../../lib/analysis/experiment-tasks.ts", import.meta.url);

async function planarSamples(id: string): Promise<PlanarSample[]> {
  return (await siteDataset(id)).dataset.samples.map(({id, coordinates, types, window}) => {
    return {id, coordinates, dimension: 2, types, window: resolveWindow(window, coordinates)};
  });
}

async function simulate(samples: Record<string, PlanarSample[]>, run: ExperimentRun) {
  const real = async (title: string, [sample]: PlanarSample[], type?: string) => {
    const [points, window] = [pointsOfType(sample, type), resolveWindow(sample.window, sample.coordinates)];
    return {title, points, window, fits: await run.runner.run("fitLaws", [points, window])};
  };
  const [power, calibration, uniform, inhibited, patterns, pairs] = await Promise.all([
    powerStudy(1, run),
    calibrationStudy(1, run),
    run.runner.run("fitSimulated", [LAW_POINTS, 0, 1]),
    run.runner.run("fitSimulated", [LAW_POINTS, 0.1, 1]),
    Promise.all([
      real("Hamster tumour nuclei", samples.hamster),
      real("Amacrine cells, type on", samples.amacrine, "on"),
      real("Gastric mucosa cells", samples.mucosa)
    ]),
    Promise.all(
      Object.keys(samples)
        .filter((id) => id !== "mucosa")
        .map(async (id) => [id, await pairStudy(samples[id], "labels", 1, run)] as const)
    )
  ]);
  const names = ["count", "border", "holes", "fragments", "duplicates"] as const;
  const pitfalls = Object.fromEntries(names.map((name) => [name, pitfall(name)])) as Pitfalls;
  const synthetic = {pair: syntheticPair(0.6), independent: independentPairs()};
  return {
    power,
    calibration,
    laws: {uniform, inhibited, patterns},
    pairs: Object.fromEntries(pairs),
    synthetic,
    pitfalls
  };
}

export async function evidence() {
  const ids = ["hamster", "amacrine", "lansing", "flu", "mucosa"];
  const samples = Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await planarSamples(id)] as const)));
  const results = await memo(import.meta.url, samples, () =>
    withSourceThreads<ExperimentTasks, Awaited<ReturnType<typeof simulate>>>(tasks, "experimentTasks", (runner) =>
      simulate(samples, {runner})
    )
  );
  const {rows} = (await siteDataset("flu")).sampleTable!;
  return {...results, samples, fluGroups: Object.fromEntries(rows.map(({sample, group}) => [sample, group]))};
}
