import {memo, siteDataset} from "../../../scripts/site/loader.js";
import {pickPoints} from "../../lib/cloud.js";
import {windowArea} from "../../lib/geometry/window.js";
import {basins} from "../../lib/voronoi/basins.js";
import {basinBounds} from "../../lib/voronoi/bounds.js";
import {studyTasks} from "../../lib/voronoi/studies/tasks.js";

const CELLS = [
  {name: "Insect cells", id: "cells"},
  {name: "Beta cells, on", id: "betacells", type: "on"},
  {name: "Beta cells, off", id: "betacells", type: "off"},
  {name: "Amacrine cells, on", id: "amacrine", type: "on"},
  {name: "Amacrine cells, off", id: "amacrine", type: "off"},
  {name: "Hamster tumour", id: "hamster"},
  {name: "Gastric mucosa", id: "mucosa"}
];

async function cellBounds({name, id, type}: (typeof CELLS)[number]) {
  const [{coordinates, types, rows, window}] = (await siteDataset(id)).dataset.samples;
  const kept = [...rows.keys()].filter((i) => !type || types!.names[types!.codes[i]] === type);
  return (["clip", "finite"] as const).map((boundary) => {
    const tiling = basins(pickPoints(coordinates, kept), {window, boundary});
    const bounds = basinBounds(tiling)!;
    return {
      name,
      boundary,
      spacings: bounds.leastDistance * Math.sqrt(kept.length / windowArea(tiling.window)),
      ...bounds
    };
  });
}

/** The simulations and real cells behind the pages on the bounds and on Brownian motion. */
export async function methodResults() {
  const studies = await memo(import.meta.url, null, () => ({
    hardCore: studyTasks.hardCore(1),
    brownian: studyTasks.brownian(1)
  }));
  return {...studies, cells: (await Promise.all(CELLS.map(cellBounds))).flat()};
}
