import {basename} from "node:path";
import {sum} from "d3-array";
import type {PublishedCohort} from "../../components/cohort/published.js";
import {type DatasetEntry, loadDataset, planDataset} from "../../src/cli/datasets.js";
import {analyseCohort} from "../../src/lib/analysis/cohort.js";
import type {CohortTasks} from "../../src/lib/analysis/cohort-tasks.js";
import {commonTypes} from "../../src/lib/cohort/settings.js";
import {isExplained} from "../../src/lib/errors.js";
import type {Runner} from "../../src/lib/execution.js";
import {repeatCommand} from "../../src/lib/export/command.js";
import {memo} from "./memo.js";

/** Above this many points a cohort gets 39 simulations. An excess needs only their mean, whose error then adds 1.3% to its spread. */
const MANY_POINTS = 10_000;

/** A dataset's comparison of groups, or why it has none. A dataset that names no table of samples gives nothing. */
export async function publishCohort(
  entry: DatasetEntry,
  runner: Runner<CohortTasks>
): Promise<(PublishedCohort & {points: number}) | undefined> {
  let title: string | undefined;
  try {
    if (!(await planDataset(entry)).manifest.samples) return undefined;
    title = entry.id;
    const unreadable: {file: string; reason: string}[] = [];
    const {manifest, dataset, sampleTable} = await loadDataset(
      entry,
      {},
      {onUnreadable: (file, reason) => unreadable.push({file, reason})}
    );
    title = manifest.title;
    const {group, patient, id} = manifest.samples!;
    const types = manifest.analysis?.types ? {pairs: "all" as const} : commonTypes(dataset.samples);
    const points = sum(dataset.samples, ({rows}) => rows.length);
    const defaults = {...(points > MANY_POINTS && {simulations: 39}), ...types};
    const options = {...defaults, ...manifest.analysis, group, patient, id, unreadable};
    const command = repeatCommand("cohort", `data/${basename(entry.path)}`, {
      ...defaults,
      simulations: options.simulations
    });
    const result = await memo(import.meta.url, [dataset, sampleTable, options], () =>
      analyseCohort(dataset, sampleTable!, options, {runner})
    );
    return {id: entry.id, title, credit: manifest.credit, result, command, points};
  } catch (error) {
    if (!isExplained(error)) throw error;
    // A manifest that cannot be read is reported on the dataset's own page.
    return title === undefined ? undefined : {id: entry.id, title, error: error.message, points: Infinity};
  }
}
