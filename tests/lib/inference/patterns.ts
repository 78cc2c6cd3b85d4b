import {existsSync} from "node:fs";
import {fileURLToPath} from "node:url";
import {datasetEntry, loadDataset} from "../../../src/cli/datasets.js";
import {readInput} from "../../../src/cli/support/input.js";

const path = (relative) => fileURLToPath(new URL(`../../../${relative}`, import.meta.url));

/** The samples of a bundled dataset or of a reference case. */
export async function loadSamples(name) {
  if (existsSync(path(`data/${name}`))) return (await loadDataset(datasetEntry(path(`data/${name}`)))).dataset.samples;
  const stem = path(`tests/reference/cases/${name}`);
  return (await readInput(`${stem}.csv`, {window: `${stem}.window.geojson`})).samples;
}

/** A sample of the given points, with one type name a point if `labels` is given. */
export function sampleOf(coordinates, window, labels?, id = "sample") {
  const names = [...new Set(labels)];
  return {
    id,
    coordinates: Float64Array.from(coordinates),
    dimension: 2,
    rows: new Uint32Array(coordinates.length / 2).map((_, i) => i),
    types: labels && {names, codes: Uint32Array.from(labels, (label) => names.indexOf(label))},
    window
  };
}
