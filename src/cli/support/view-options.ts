import {type Command, Option} from "commander";
import type {TilingSettings} from "../../lib/export/point-results.js";
import {type Method, methods} from "../../lib/parzen/clustering/methods.js";
import {list, nonNegativeNumber, positiveNumber} from "./parsers.js";

/** What settles the basins and the clusters of a dataset's page. */
export interface ViewOptions extends TilingSettings {
  sigma?: number;
  method?: Method;
}

export function addViewOptions(command: Command): Command {
  return command
    .option("--columns <a,b,c>", "coordinates in any number of dimensions", list)
    .option("--weight <column>", "column of weights, for the clusters")
    .option("--window <window>", "hull, tissue, box, annotations, x0,y0,x1,y1 or a GeoJSON file")
    .addOption(
      new Option("--boundary <rule>", "cut the border's basins, or drop them (default: clip)").choices([
        "clip",
        "finite"
      ])
    )
    .option("--self-area <area>", "weight of staying put in the chain (default: 0)", nonNegativeNumber)
    .option("--of <type>", "make basins for this type alone")
    .option("--sigma <σ>", "scale of the clusters (default: the most stable)", positiveNumber)
    .addOption(new Option("--method <method>", "field that the clusters follow (default: shape)").choices(methods));
}

/** The view's settings among a command's flags. */
export function viewSettings({boundary, selfArea, of, sigma, method}: ViewOptions): ViewOptions {
  return {boundary, selfArea, of, sigma, method};
}
