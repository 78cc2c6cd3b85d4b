import {readFileSync} from "node:fs";
import {join} from "node:path";
import {listDatasets} from "../../src/cli/datasets.js";

/** What heads each dataset's page. It reads only the manifests, and a dataset without a sound one goes by its id. */
export function datasetHeadings(folder: string): {id: string; title: string; description: string}[] {
  return listDatasets(folder).map(({id, path}) => {
    try {
      const {title = id, description = ""} = JSON.parse(readFileSync(join(path, "dataset.json"), "utf8").trim());
      return {id, title: String(title), description: String(description)};
    } catch {
      return {id, title: id, description: ""};
    }
  });
}
