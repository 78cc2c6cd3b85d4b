import {cross, range} from "d3-array";
import {ssi} from "../../inference/generators/ssi.js";
import {stream} from "../../random.js";
import {basins, type Boundary} from "../basins.js";
import {basinBounds, type BasinBounds} from "../bounds.js";

export const studySizes = [25, 50, 100, 200, 400, 800];

/** Hard-core distances, in mean spacings √(A/N). Placing discs one by one jams near 0.83. */
export const studyDistances = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7];

export interface HardCoreRun extends BasinBounds {
  points: number;
  hardCore: number;
  boundary: Boundary;
}

/** The dense basin entropy and its bounds on three SSI patterns of each size and distance, under both boundary rules. */
export function hardCoreStudy(seed: number): HardCoreRun[] {
  return cross(cross(studySizes, studyDistances), range(3)).flatMap(([[n, hardCore], run]) => {
    const distance = hardCore / Math.sqrt(n);
    const points = ssi([0, 0, 1, 1], n, {distance}, stream(seed, "hard core", n, hardCore, run));
    return (["clip", "finite"] as const).map((boundary) => {
      return {points: n, hardCore, boundary, ...basinBounds(basins(points, {window: [0, 0, 1, 1], boundary}))!};
    });
  });
}

/** How the bounds fared on the patterns tiled under one boundary rule. */
export function summariseBounds(all: (BasinBounds & {boundary: Boundary})[], boundary: Boundary) {
  const runs = all.filter((run) => run.boundary === boundary);
  const holds = (bound: (run: BasinBounds) => number) =>
    runs.filter((run) => run.denseBasinEntropy >= bound(run)).length;
  const shares = runs.map((run) => run.densityBound / run.denseBasinEntropy);
  return {
    patterns: runs.length,
    paperBoundHolds: holds((run) => 10 ** run.log10PaperBound),
    heuristicHolds: holds((run) => run.heuristic),
    densityBoundHolds: holds((run) => run.densityBound),
    packingBoundHolds: holds((run) => run.packingBound),
    greatestLog10PaperBound: Math.max(...runs.map((run) => run.log10PaperBound)),
    /** The least and greatest ratio of log(aZ) to the entropy. */
    densityBoundShare: [Math.min(...shares), Math.max(...shares)]
  };
}
