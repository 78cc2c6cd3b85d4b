import {range} from "d3-array";
import {stream} from "../../src/lib/random.js";

/** A QuPath-like export of `n` uniform cells, a third of them CD8. */
export function slide(name, n, unit = "µm") {
  const random = stream(1, name);
  const rows = range(n).map((i) =>
    [`${name}.svs`, i % 3 ? "Tumor" : "CD8/CD3", 900 * random(), 700 * random()].join("\t")
  );
  return [`Image\tClassification\tCentroid X ${unit}\tCentroid Y ${unit}`, ...rows, ""].join("\n");
}

export const ids = ["001", "002", "003", "004", "005", "006", "007", "008"];

/** Eight slides of four patients, and their clinical table, as file name → contents. */
export function cohortFiles(n = 90) {
  const clinical = ids.map((id, i) => `${id},P${i >> 1},${i < 4 ? "early" : "late"},${50 + (i >> 1)}`);
  return {
    ...Object.fromEntries(ids.map((id) => [`${id}.tsv`, slide(id, n)])),
    "clinical.csv": ["slide,patient,stage,age", ...clinical, ""].join("\n")
  };
}
