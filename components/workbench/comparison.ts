import {html} from "htl";
import {analyseCohort} from "../../src/lib/analysis/cohort.js";
import type {FolderOptions} from "../../src/lib/export/dataset-folder.js";
import {libraryRunner} from "../workers/library.js";
import {provenanceFor, type Run, statisticsFlags} from "./run.js";
import type {Work} from "./takeaway.js";

/** Runs `basinscope cohort` in Web Workers, and draws its result. */
export async function compareGroups(
  run: Run,
  file: File,
  {table, group, patient}: NonNullable<FolderOptions["cohort"]>,
  work: Work
): Promise<HTMLElement> {
  const {boundary, selfArea, of, against, null: model, simulations, seed} = run.settings.analysis;
  const options = {boundary, selfArea, of, against, null: model, simulations, seed, group, patient};
  const result = await analyseCohort(
    run.dataset,
    table,
    {...options, unreadable: run.input.unreadable},
    {...work, runner: libraryRunner}
  );
  const provenance = await provenanceFor(
    run,
    "cohort",
    {...statisticsFlags(run), ...options, samples: file.name},
    work.signal,
    [file]
  );
  return html`<div>${provenance.command} ${result.comparisons.length}</div>`;
}
