// A jobs folder holds plan.json and, for each sample, KEY.job with its points and settings.
import {existsSync, readFileSync} from "node:fs";
import {mkdir} from "node:fs/promises";
import {basename, join} from "node:path";
import {deserialize, serialize} from "node:v8";
import type {SampleSettings} from "../../lib/cohort/settings.js";
import {InputError} from "../../lib/errors.js";
import type {PlanarSample} from "../../lib/inference/survey.js";
import {detach} from "../../lib/tables/detach.js";
import {resultFormat} from "../../lib/version.js";
import {writeAtomically} from "../support/destination.js";
import type {Study} from "./open.js";
import {sampleKey} from "./store.js";

export interface JobPlan extends Study {
  format: typeof resultFormat;
  /** The key of each readable sample, in order. */
  keys: string[];
}

function readPart<Part>(
  path: string,
  what: string,
  parse: (bytes: Buffer) => Part,
  holds: (part: Part) => unknown
): Part {
  if (!existsSync(path)) throw new InputError(`${path} does not exist. Run basinscope cohort-plan first.`);
  const bytes = readFileSync(path);
  try {
    const part = parse(bytes);
    if (holds(part)) return part;
  } catch {
    // Said below, like any other file of the wrong kind.
  }
  throw new InputError(`${path} is not ${what} that basinscope cohort-plan wrote.`);
}

/** The plan in a jobs folder. */
export function readJobPlan(folder: string): JobPlan {
  return readPart<JobPlan>(
    join(folder, "plan.json"),
    "a plan",
    (bytes) => JSON.parse(bytes.toString()),
    (plan) => plan.format === resultFormat && plan.keys
  );
}

/** Writes the jobs, and the plan last, so that a plan never names a job that is not there. */
export async function writeJobs(folder: string, study: Study, samples: PlanarSample[]): Promise<void> {
  const {settings} = study.plan;
  const planPath = join(folder, "plan.json");
  // Only an earlier plan may be replaced.
  if (existsSync(planPath)) readJobPlan(folder);
  await mkdir(folder, {recursive: true});
  const keys = samples.map((sample) => sampleKey(sample, settings));
  for (const [i, sample] of samples.entries()) {
    await writeAtomically(join(folder, `${keys[i]}.job`), serialize({sample: detach(sample), settings}));
  }
  await writeAtomically(planPath, JSON.stringify({format: resultFormat, keys, ...study} satisfies JobPlan));
}

/** One job, once it is known to have been planned by this very version. */
export function readJob(path: string): {key: string; sample: PlanarSample; settings: SampleSettings} {
  type Job = {sample: PlanarSample; settings: SampleSettings};
  const job = readPart<Job>(path, "a job", deserialize, ({sample, settings}) => sample && settings);
  const key = sampleKey(job.sample, job.settings);
  if (basename(path) !== `${key}.job`) {
    throw new InputError(
      `${path} was renamed, or planned by another version of basinscope. Run basinscope cohort-plan again.`
    );
  }
  return {key, ...job};
}
