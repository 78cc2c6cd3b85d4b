import {fieldGrids, gridAround} from "../src/lib/parzen/grid.js";
import {SIGMA} from "./clusters.js";
import {gridError} from "./grids.js";
import {type Bench, brief, type Row, timeCommand} from "./measure.js";
import {awkwardPatterns, makePattern, type Pattern, savePattern} from "./patterns.js";

async function bothCommands(bench: Bench, pattern: Pattern): Promise<Row> {
  const {file, windowFlags} = await savePattern(bench.folder, pattern);
  const commands = [
    ["stats", file, ...windowFlags],
    ["cluster", file, "--sigma", String(SIGMA)]
  ];
  return Object.fromEntries(
    commands.flatMap((args) => {
      const {seconds, megabytes} = timeCommand(bench, args);
      return [
        [`${args[0]}, s`, brief(seconds)],
        [`${args[0]}, MB`, Math.round(megabytes!)]
      ];
    })
  );
}

/** How time and memory grow, up to ten million points. */
export async function* benchGrowth(bench: Bench): AsyncGenerator<Row> {
  for (const n of [1e3, 1e4, 1e5, 1e6, 1e7])
    yield {points: n, ...(await bothCommands(bench, makePattern("mixed", n, bench.seed)))};
}

/** Awkward inputs of 2 × 10⁵ points beside a plain one. The grid is 512², at a σ of a tenth of a pixel and of five pixels. */
export async function* benchCliffs(bench: Bench): AsyncGenerator<Row> {
  for (const name of ["uniform", ...Object.keys(awkwardPatterns)]) {
    const pattern = makePattern(name, 2e5, bench.seed);
    const cloud = {coordinates: pattern.points, dimension: 2};
    const grid = gridAround(cloud, 512);
    const sigmas = [0.1 / 512, 5 / 512];
    const start = performance.now();
    const grids = fieldGrids(cloud, grid, sigmas);
    const seconds = (performance.now() - start) / 1000;
    yield {
      pattern: name,
      ...(await bothCommands(bench, pattern)),
      "grids, s": brief(seconds),
      "grid error": brief(gridError(cloud, grid, sigmas, grids), 1)
    };
  }
}
