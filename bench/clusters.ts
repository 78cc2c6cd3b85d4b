import {mean, range} from "d3-array";
import type {Cloud} from "../src/lib/cloud.js";
import {exactLabels} from "../src/lib/parzen/clustering/exact.js";
import {type Method, methods} from "../src/lib/parzen/clustering/methods.js";
import {stream} from "../src/lib/random.js";
import {type Bench, brief, type Row, timeCells, timeCommand, timePeer} from "./measure.js";
import {featureGroups, makePattern, savePattern} from "./patterns.js";

/** A hundredth of the extent. The peer's flat kernel gets twice this as its radius. */
export const SIGMA = 0.01;

interface Printed {
  sigma: number;
  clusters: number;
  labels: number[];
  modes: number[][];
}

/** The share, in per cent, of `count` random points whose label is the exact flow's. */
function agreement(cloud: Cloud, method: Method, {sigma, clusters, labels, modes}: Printed, count: number): number {
  const random = stream(1, "rows", sigma);
  const rows = range(count).map(() => Math.floor(labels.length * random()));
  const clustering = {
    sigma,
    clusters,
    method,
    variant: "plain" as const,
    labels: Int32Array.from(labels),
    modes: Float64Array.from(modes.flat()),
    sizes: new Int32Array(clusters)
  };
  return 100 * mean(exactLabels(cloud, clustering, rows), (label, i) => Number(label === labels[rows[i]]))!;
}

function* eachMethod(
  bench: Bench,
  cloud: Cloud,
  file: string,
  sigma: number,
  peer: ReturnType<typeof timePeer>,
  checked: number
): Generator<Row> {
  for (const method of methods) {
    const ours = timeCommand(bench, ["cluster", file, "--sigma", String(sigma), "--method", method]);
    const result = ours.result<Printed>();
    yield {
      job: method,
      ...timeCells(ours, peer),
      clusters: result.clusters,
      "agree, %": brief(agreement(cloud, method, result, checked), 4)
    };
  }
}

/** `cluster` and `sweep` on 10⁵ planar points, and `cluster` on 10⁴ points in ten dimensions. */
export async function* benchClusters(bench: Bench): AsyncGenerator<Row> {
  for (const pattern of bench.patterns) {
    const {points} = makePattern(pattern, 1e5, bench.seed);
    const cloud = {coordinates: points, dimension: 2};
    const {file} = await savePattern(bench.folder, {points});
    const peer = timePeer(bench, "mean-shift-binned", file, SIGMA);
    for (const row of eachMethod(bench, cloud, file, SIGMA, peer, 1000)) yield {pattern, ...row};
    const ours = timeCommand(bench, ["sweep", file, "--sigma", "0.005:0.2:32"]);
    const checked = ours.result<{scales: Printed[]}>().scales.filter((_, k) => k % 8 === 0);
    const agreed = mean(checked, (scale) => agreement(cloud, "shape", scale, 125));
    yield {pattern, job: "sweep", ...timeCells(ours, peer), clusters: null, "agree, %": brief(agreed, 4)};
  }
  const points = featureGroups(1e4, bench.seed);
  const {file} = await savePattern(bench.folder, {points}, 10);
  const peer = timePeer(bench, "mean-shift", file, 2);
  for (const row of eachMethod(bench, {coordinates: points, dimension: 10}, file, 2, peer, 400))
    yield {pattern: "10-D groups", ...row};
}
