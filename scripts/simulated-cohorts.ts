// Cohorts whose truth is known, to measure how often the comparison of groups rejects.
import {range} from "d3-array";
import {analyseCohort, type CohortResult} from "../src/lib/analysis/cohort.js";
import type {CohortTasks} from "../src/lib/analysis/cohort-tasks.js";
import type {Points} from "../src/lib/cloud.js";
import type {Execution} from "../src/lib/execution.js";
import type {Bounds} from "../src/lib/geometry/types.js";
import {poisson, thomas} from "../src/lib/inference/generators/index.js";
import {type Random, stream} from "../src/lib/random.js";
import type {Dataset, TextTable} from "../src/lib/tables/types.js";

/** Draws one image of a group. */
type Process = (random: Random) => {coordinates: Points; window: Bounds};

export interface Scenario {
  groups: [Process, Process];
  /** How many times each patient's image is listed. */
  copies?: number;
}

const square = (area: number): Bounds => [0, 0, Math.sqrt(area), Math.sqrt(area)];

function uniform(n: number): Process {
  return (random) => ({coordinates: poisson(square(1), n, random), window: square(1)});
}

function clustered(n: number, area: number, sigma: number): Process {
  return (random) => ({coordinates: thomas(square(area), n, {clusterSize: 5, sigma}, random), window: square(area)});
}

export const scenarios = {
  "uniform, 100 against 300 cells": {groups: [uniform(100), uniform(300)]},
  "uniform, each image listed four times": {groups: [uniform(100), uniform(100)], copies: 4},
  "one clustered process, in three times the area": {groups: [clustered(100, 1, 0.05), clustered(300, 3, 0.05)]},
  "three times as many clusters in one area": {groups: [clustered(100, 1, 0.05), clustered(300, 1, 0.05)]},
  "uniform against clustered": {groups: [uniform(100), clustered(100, 1, 0.05)]}
} satisfies Record<string, Scenario>;

/** Draws and analyses a cohort of ten patients a group, with 19 simulations a sample. */
export function simulatedCohort(
  {groups, copies = 1}: Scenario,
  seed: number,
  execution?: Execution<CohortTasks>
): Promise<CohortResult> {
  const images = groups.flatMap((draw, g) =>
    range(10).flatMap((k) => {
      const image = draw(stream(seed, "cohort", g, k));
      return range(copies).map((copy) => ({...image, id: `${g}.${k}.${copy}`, patient: `${g}.${k}`, group: "AB"[g]}));
    })
  );
  const dataset: Dataset = {
    reading: {
      file: "simulation",
      format: "plain",
      columns: {coordinates: ["x", "y"]},
      yDown: false,
      rows: 0,
      dropped: [],
      notes: []
    },
    samples: images.map(({id, coordinates, window}) => ({
      id,
      coordinates,
      window,
      dimension: 2,
      rows: Uint32Array.from(range(coordinates.length / 2))
    }))
  };
  const rows = images.map(({id, patient, group}) => ({id, patient, group}));
  const table: TextTable = {file: "simulation", columns: ["id", "patient", "group"], rows};
  return analyseCohort(
    dataset,
    table,
    {group: "group", simulations: 19, permutations: 399, sweep: false, seed},
    execution
  );
}
