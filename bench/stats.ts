import {writeFileSync} from "node:fs";
import {join} from "node:path";
import {basins} from "../src/lib/voronoi/basins.js";
import {type VoronoiStatistics, voronoiStatistics} from "../src/lib/voronoi/statistics.js";
import {type Bench, brief, type Row, runPython, timeCells, timeCommand, timePeer} from "./measure.js";
import {makePattern, type Pattern, savePattern} from "./patterns.js";

type Gaps = Pick<VoronoiStatistics, "relaxationGap" | "spectralGap">;

/** The gaps by another route: a direct solver or, without the peers, our own on the mirror image, which it coarsens differently. */
function otherGaps({folder, peers}: Bench, {points, window}: Pattern): Gaps {
  if (peers === undefined) {
    const coordinates = window?.coordinates.map((rings) => rings.map((ring) => ring.map(([x, y]) => [y, x])));
    return voronoiStatistics(
      points.map((_, k) => points[k ^ 1]),
      {window: coordinates && {type: "MultiPolygon", coordinates}}
    );
  }
  const tiling = basins(points, {window});
  for (const name of ["weights", "neighbours", "offsets"] as const) writeFileSync(join(folder, name), tiling[name]);
  return runPython<Gaps>(peers, "exact_gaps.py", [folder]);
}

/** `stats`, from CSV to every statistic. */
export async function* benchStats(bench: Bench): AsyncGenerator<Row> {
  for (const n of [1e5, 1e6]) {
    for (const name of bench.patterns) {
      const pattern = makePattern(name, n, bench.seed);
      const {file, windowFlags} = await savePattern(bench.folder, pattern);
      const ours = timeCommand(bench, ["stats", file, ...windowFlags]);
      const [result] = ours.result<VoronoiStatistics[]>();
      const other = otherGaps(bench, pattern);
      const errors = (["relaxationGap", "spectralGap"] as const).map((key) => Math.abs(result[key]! / other[key]! - 1));
      yield {
        points: n,
        pattern: name,
        ...timeCells(ours, timePeer(bench, "voronoi-markov", file)),
        "gap error": brief(Math.max(...errors), 1),
        "area error": brief(Math.abs(result.area! / result.window.area - 1), 1)
      };
    }
  }
}
