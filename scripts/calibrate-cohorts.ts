// Prints the share of simulated cohorts in which each comparison rejects at 0.05. The argument is the number of cohorts.
import {mean, range} from "d3-array";
import {formatTable} from "../src/cli/support/text-table.js";
import type {CohortResult} from "../src/lib/analysis/cohort.js";
import type {CohortTasks} from "../src/lib/analysis/cohort-tasks.js";
import type {Runner} from "../src/lib/execution.js";
import {scenarios, simulatedCohort} from "./simulated-cohorts.js";
import {withSourceThreads} from "./source-threads.js";

const cohorts = Number(process.argv[2] ?? 400);
const tasks = new URL("../src/lib/analysis/cohort-tasks.ts", import.meta.url);

await withSourceThreads(tasks, "cohortTasks", async (runner: Runner<CohortTasks>) => {
  for (const [name, scenario] of Object.entries(scenarios)) {
    const results: CohortResult["comparisons"][] = [];
    for (const seed of range(cohorts)) results.push((await simulatedCohort(scenario, seed, {runner})).comparisons);
    const rows = results[0].map(({statistic}, k) => ({
      statistic,
      rejected: mean(results, (each) => Number(each[k].p! <= 0.05)),
      "given cells": mean(results, (each) => Number(each[k].pGivenCells! <= 0.05))
    }));
    const any = mean(results, (each) => Number(each.some(({q}) => q! <= 0.05)));
    console.log(`${name}\n${formatTable([...rows, {statistic: "any, by q", rejected: any}])}`);
  }
});
