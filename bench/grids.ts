import {median, range} from "d3-array";
import {withSourceThreads} from "../scripts/source-threads.js";
import {analyseGrids} from "../src/lib/analysis/field-grids.js";
import type {fieldTasks} from "../src/lib/analysis/field-tasks.js";
import {type Cloud, cloudBounds, pickPoints} from "../src/lib/cloud.js";
import type {Runner} from "../src/lib/execution.js";
import {fieldsAt} from "../src/lib/parzen/fields.js";
import {type FieldGrid, type Grid, gridAround, gridNodes} from "../src/lib/parzen/grid.js";
import {logScales} from "../src/lib/parzen/scales.js";
import {stream} from "../src/lib/random.js";
import {type Bench, brief, type Row, timeCells, timePeer} from "./measure.js";
import {makePattern, savePattern} from "./patterns.js";

const TASKS = new URL("../src/lib/analysis/field-tasks.ts", import.meta.url);

/** The time of a first call, which starts the threads and compiles the code, and the middle time of five more. */
async function timeCall<Result>(
  call: () => Promise<Result>
): Promise<{seconds: number; first: number; result: Result}> {
  const times: number[] = [];
  for (;;) {
    const start = performance.now();
    const result = await call();
    if (times.push((performance.now() - start) / 1000) === 6)
      return {seconds: median(times.slice(1))!, first: times[0], result};
  }
}

/** The largest error over max(1, |value|), at the corners, the emptiest pixel and random ones of each scale. */
export function gridError(cloud: Cloud, grid: Grid, sigmas: number[], grids: FieldGrid[]): number {
  const random = stream(1, "pixels");
  const nodes = gridNodes(grid);
  const count = grid.width * grid.height;
  // The exact sum costs a pass over the points for each pixel.
  const checked = Math.ceil(3e7 / cloud.coordinates.length);
  let worst = 0;
  grids.forEach((values, k) => {
    const emptiest = values.logPsi.reduce((least, value, pixel) => (value < values.logPsi[least] ? pixel : least), 0);
    const pixels = [
      0,
      grid.width - 1,
      count - grid.width,
      count - 1,
      emptiest,
      ...range(checked).map(() => Math.floor(count * random()))
    ];
    const exact = fieldsAt(cloud, pickPoints(nodes, pixels), sigmas[k]);
    for (const key of ["logPsi", "V"] as const) {
      exact[key].forEach(
        (value, i) => (worst = Math.max(worst, Math.abs(values[key][pixels[i]] - value) / Math.max(1, Math.abs(value))))
      );
    }
  });
  return worst;
}

/** The fields on a 512² grid at 32 scales, as a library call. */
export async function* benchGrids(bench: Bench): AsyncGenerator<Row> {
  for (const n of [1e4, 1e6]) {
    for (const name of bench.patterns) {
      const pattern = makePattern(name, n, bench.seed);
      const cloud = {coordinates: pattern.points, dimension: 2};
      const {min, max} = cloudBounds(cloud);
      const extent = Math.max(max[0] - min[0], max[1] - min[1]);
      const sigmas = logScales(extent / 200, extent / 5, 32);
      const grid = gridAround(cloud, 512);
      const alone = await timeCall(() => analyseGrids(cloud, grid, sigmas));
      const ours = await withSourceThreads(TASKS, "fieldTasks", (runner: Runner<typeof fieldTasks>) =>
        timeCall(() => analyseGrids(cloud, grid, sigmas, {runner}))
      );
      const peer = timePeer(bench, "fft-sweep", (await savePattern(bench.folder, pattern)).file);
      yield {
        points: n,
        pattern: name,
        ...timeCells(ours, peer),
        "first call, s": brief(ours.first),
        "one thread, s": brief(alone.seconds),
        error: brief(gridError(cloud, grid, sigmas, ours.result), 1)
      };
    }
  }
}
