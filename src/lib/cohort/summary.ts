import {median} from "d3-array";
import {type SampleStatistics, sampleAnalyser} from "../analysis/sample-statistics.js";
import {isExplained} from "../errors.js";
import {windowArea} from "../geometry/window.js";
import {nearestDistances} from "../inference/classical/neighbours.js";
import type {AnalysisOptions} from "../inference/options.js";
import {type PlanarSample, rowsOfType, type Survey, survey} from "../inference/survey.js";
import {sweep} from "../parzen/scale-space/sweep.js";
import {statisticInfo, type StatisticKey, statisticKeys} from "../voronoi/keys.js";
import type {SampleSettings, Subset} from "./settings.js";

/** Figures that show whether a sample can be trusted. Lengths and areas are in the data's units. */
export interface Quality {
  /** Rows, the duplicates and those outside the window included. */
  cells: number;
  duplicates: number;
  outside: number;
  area: number;
  /** Pieces of the window. */
  fragments: number;
  /** The median distance from a cell to its nearest neighbour. */
  spacing: number | null;
}

/** The statistics of all cells, a type or a pair: those of `stats`, or nulls and a reason. */
export type Measures = Subset &
  Partial<Omit<SampleStatistics, "sample" | "null">> & {null: SampleStatistics["null"] | null; reason?: string};

/** The Parzen sweep by `shape`, in brief. */
export interface SweepSummary {
  /** The most stable scale, the clusters at it, and the range of log σ over which their count lasts. */
  sigma: number;
  clusters: number;
  lifetime: number;
  scales: {sigma: number; clusters: number}[];
}

/** All that a cohort keeps of one sample. It depends on the points and the settings, and on no name. */
export type SampleSummary = Measures & {
  quality: Quality | null;
  subsets: Measures[];
  sweep: SweepSummary | null;
  sweepReason?: string;
};

/** The statistics that belong to a subset: the concordances to a pair, and the others to all cells or a type. */
export function keysOf({against}: Subset): StatisticKey[] {
  return statisticKeys.filter((key) => (statisticInfo[key].needs === "second") === (against !== undefined));
}

function unmeasured({of, against}: Subset, reason: string): Measures {
  const nulls = Object.fromEntries(keysOf({against}).map((key) => [key, null]));
  return {...(of !== undefined && {of}), ...(against !== undefined && {against}), ...nulls, null: null, reason};
}

/** The summary of a sample that could not be read or measured. */
export function failedSummary({subsets}: SampleSettings, reason: string): SampleSummary {
  return {
    ...unmeasured({}, reason),
    quality: null,
    subsets: subsets.map((subset) => unmeasured(subset, reason)),
    sweep: null
  };
}

function assess({sample, positions, window: region}: Survey): Quality {
  const {sites, siteOfRow} = positions();
  const cells = sample.coordinates.length / 2;
  const outside = siteOfRow.reduce((count, site) => count + Number(site < 0), 0);
  return {
    cells,
    duplicates: cells - outside - sites.length / 2,
    outside,
    area: windowArea(region()),
    fragments: region().polygons.length,
    spacing: sites.length < 4 ? null : median(nearestDistances(sites))!
  };
}

async function summariseSweep({coordinates}: PlanarSample): Promise<Pick<SampleSummary, "sweep" | "sweepReason">> {
  try {
    const {scales, stable} = await sweep({coordinates, dimension: 2});
    const {sigma, clusters, lifetime} = stable[0];
    return {sweep: {sigma, clusters, lifetime, scales: scales.map(({sigma, clusters}) => ({sigma, clusters}))}};
  } catch (error) {
    if (!isExplained(error)) throw error;
    return {sweep: null, sweepReason: error.message};
  }
}

/** Measures one sample of a cohort. Bad data gives nulls and a reason, never an error. (1 + simulations) tilings for each subset. */
export async function summariseSample(sample: PlanarSample, settings: SampleSettings): Promise<SampleSummary> {
  const {minCells} = settings;
  try {
    const study = survey(sample);
    const quality = assess(study);
    const inside = quality.cells - quality.outside;
    const sparse = (count: number, what: string) => `Too sparse: ${count} ${what}, and ${minCells} are needed.`;
    if (inside < minCells) return {...failedSummary(settings, sparse(inside, "cells in the window")), quality};

    const analyse = sampleAnalyser(sample);
    const {siteOfRow} = study.positions();
    function measure(options: AnalysisOptions): Measures {
      for (const type of [options.of, options.against].filter((name) => name !== undefined)) {
        const count = rowsOfType(sample, type).filter((row) => siteOfRow[row] >= 0).length;
        if (count < minCells) return unmeasured(options, sparse(count, `cells of the type "${type}"`));
      }
      // A pair's gaps are those of its first type, which is measured alone too.
      const {sample: _, ...measures} = analyse({...options, gaps: options.against === undefined});
      const reason = measures.null!.reasons.verdict;
      return {...measures, null: measures.null, ...(reason && {reason})};
    }
    const swept = settings.sweep ? await summariseSweep(sample) : {sweep: null};
    return {...measure(settings.all), quality, subsets: settings.subsets.map(measure), ...swept};
  } catch (error) {
    if (!isExplained(error)) throw error;
    return failedSummary(settings, error.message);
  }
}
