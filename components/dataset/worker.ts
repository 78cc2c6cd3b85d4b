import {datasetTasks} from "../../src/lib/analysis/dataset-tasks.js";
import type {OutlineSettings} from "../../src/lib/export/geojson.js";
import type {LabelledSample} from "../../src/lib/export/point-results.js";
import type {Reading} from "../../src/lib/tables/types.js";
import {serveTasks} from "../workers/serve.js";

/** A sample's points as CSV, or its basins or clusters as GeoJSON. */
async function sampleFile(
  kind: "points" | "basins" | "clusters",
  reading: Reading,
  result: LabelledSample,
  settings: OutlineSettings
) {
  if (kind === "points") {
    const {pointRowsCsv} = await import("../../src/lib/export/rows.js");
    return new Blob([...pointRowsCsv({reading}, [result], settings)]);
  }
  const {basinsGeoJson, clustersGeoJson} = await import("../../src/lib/export/geojson.js");
  const write = kind === "basins" ? basinsGeoJson : clustersGeoJson;
  return new Blob([...write(reading, result as Required<LabelledSample>, settings)]);
}

const viewTasks = {...datasetTasks, sampleFile};

export type ViewTasks = typeof viewTasks;

serveTasks(viewTasks);
