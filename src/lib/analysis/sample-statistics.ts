import {isExplained} from "../errors.js";
import type {WindowSpec} from "../geometry/types.js";
import {
  type ClassicalMeasures,
  type ClassicalRadii,
  classicalRadii,
  measureClassical
} from "../inference/classical/measure.js";
import {type ClassicalResult, noClassical, reportClassical} from "../inference/classical/report.js";
import {planLabels} from "../inference/nulls/labels.js";
import {type NullResult, reportNull} from "../inference/nulls/report.js";
import {planScatter} from "../inference/nulls/scatter.js";
import {type Batch, fingerprint, type NullJob, simulate} from "../inference/nulls/simulate.js";
import {type AnalysisOptions, checkOptions, nullSettings} from "../inference/options.js";
import {
  countsAtPositions,
  type PlanarSample,
  pointsOfType,
  repeatSites,
  type Survey,
  survey
} from "../inference/survey.js";
import {type Basins, basins} from "../voronoi/basins.js";
import {statisticInfo, statisticKeys} from "../voronoi/keys.js";
import {basinStatistics, type VoronoiStatistics} from "../voronoi/statistics.js";

/** One sample's result, as plain JSON. */
export interface SampleStatistics extends VoronoiStatistics {
  sample: string;
  of?: string;
  against?: string;
  classical?: ClassicalResult;
  null?: NullResult;
}

/** A sample whose own statistics are known, and whose simulations, if it has any, can run anywhere. Plain data. */
export interface Observation {
  result: SampleStatistics;
  classical?: {measures: ClassicalMeasures; radii: ClassicalRadii};
  job?: NullJob;
}

/** The tiling's statistics. Eigenvalues that do not converge cost only the gaps. */
function measureTiling(
  tiling: Basins,
  {sample}: Survey,
  {of, against, selfArea, gaps}: AnalysisOptions
): VoronoiStatistics {
  const second = against === undefined ? undefined : pointsOfType(sample, against);
  // Only the concordances need the mesh, and the eigenvalues can use its memory.
  if (!second) delete tiling.mesh;
  let result: VoronoiStatistics;
  try {
    result = basinStatistics(tiling, {selfArea, second, gaps});
  } catch (error) {
    if (!isExplained(error) || error.name !== "ConvergenceError") throw error;
    result = basinStatistics(tiling, {selfArea, second, gaps: false});
    for (const key of statisticKeys) if (statisticInfo[key].needs === "gaps") result.reasons[key] = error.message;
  }
  const absent = (type?: string) => `The sample has no points of the type "${type}".`;
  for (const key of ["area", ...statisticKeys] as const) {
    if (result[key] !== null) continue;
    if (of !== undefined && result.points === 0) result.reasons[key] = absent(of);
    else if (second?.length === 0 && key !== "area" && statisticInfo[key].needs === "second")
      result.reasons[key] = absent(against);
  }
  return result;
}

/** Measures a sample and plans its simulations. */
export function observe(study: Survey, options: AnalysisOptions): Observation {
  const {sample} = study;
  const {of, against, boundary, gaps} = options;
  const settings = nullSettings(options);
  // With nothing else to do, the tiling estimates the window itself and so triangulates only once.
  const alone = of === undefined && !settings && !options.classical;
  const tiling = basins(pointsOfType(sample, of), {window: alone ? study.spec : study.window(), boundary});
  const names = {sample: sample.id, ...(of !== undefined && {of}), ...(against !== undefined && {against})};
  const result: SampleStatistics = {...names, ...measureTiling(tiling, study, options)};

  if (result.basins === 0) {
    const reason = result.reasons.denseBasinEntropy!;
    if (options.classical) result.classical = noClassical(reason, against !== undefined);
    if (settings) result.null = reportNull(result, {reason}, undefined, settings, options);
  }
  if (result.basins === 0 || (!settings && !options.classical)) return {result};

  const {window} = tiling;
  const {sites} = study.positions();
  const own = countsAtPositions(study, of);
  const first = of === undefined ? sites : repeatSites(sites, (site) => Math.sign(own[site]));
  const other = against === undefined ? undefined : countsAtPositions(study, against);
  const second = other && repeatSites(sites, (site) => other[site]);
  const radii = options.classical ? classicalRadii(first, second, window, options.maxDistance) : undefined;
  const classical = radii && {measures: measureClassical(first, second, tiling, radii), radii};
  const job: NullJob | undefined = settings && {
    plan: settings.model === "labels" ? planLabels(study, options) : planScatter(settings.model, study, options),
    name: [settings.seed, fingerprint(first)],
    boundary: result.boundary,
    selfArea: result.selfArea,
    window,
    second,
    gaps,
    radii
  };
  return {result, classical, job};
}

/** The result, given the job's simulations in order. */
export function conclude(
  {result, classical, job}: Observation,
  batch: Batch,
  options: AnalysisOptions
): SampleStatistics {
  const simulated = "reason" in batch ? [] : batch.flatMap((simulation) => simulation.classical ?? []);
  const full = classical
    ? {...result, classical: reportClassical(classical.measures, classical.radii, simulated)}
    : result;
  return job ? {...full, null: reportNull(full, batch, job, nullSettings(options)!, options)} : full;
}

/**
 * A function that gives a sample's statistics and tests on the calling thread. Call it for all points, each type and each
 * pair: the window and what it rests on are worked out once. A type that the sample lacks gives nulls with a reason.
 * Each call costs (1 + simulations) tilings of the points that it picks.
 */
export function sampleAnalyser(
  sample: PlanarSample,
  window?: WindowSpec
): (options?: Omit<AnalysisOptions, "window">) => SampleStatistics {
  const study = survey(sample, window);
  return (options = {}) => {
    checkOptions(options);
    const observation = observe(study, options);
    const {job} = observation;
    return conclude(observation, job ? simulate(job, 0, nullSettings(options)!.simulations) : [], options);
  };
}

/** One sample's statistics and tests, on the calling thread. It equals that sample's entry in `analyseStatistics`. */
export function sampleStatistics(sample: PlanarSample, options: AnalysisOptions = {}): SampleStatistics {
  return sampleAnalyser(sample, options.window)(options);
}
