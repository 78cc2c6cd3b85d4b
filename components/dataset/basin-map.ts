import {tileSample} from "../../src/lib/analysis/dataset-parts.js";
import type {Points} from "../../src/lib/cloud.js";
import type {TilingSettings} from "../../src/lib/export/point-results.js";
import type {WindowSpec} from "../../src/lib/geometry/types.js";
import type {Sample} from "../../src/lib/tables/types.js";
import {type Colouring, tilingMap, type TilingMapOptions} from "./tiling-map.js";

export interface BasinMapOptions extends Partial<TilingMapOptions>, TilingSettings {
  /** By default the sample's own, or the hull of bare points. */
  window?: WindowSpec;
  colour?: Colouring;
}

/** A map of the basins of a sample, or of interleaved points. It tiles on this thread, at about 2 ms a thousand points. */
export function basinMap(data: Sample | Points, options: BasinMapOptions = {}): ReturnType<typeof tilingMap> {
  const {width = 640, colour = "area", units = ""} = options;
  const sample: Sample =
    "coordinates" in data
      ? data
      : {
          id: "points",
          coordinates: data,
          dimension: 2,
          rows: Uint32Array.from({length: data.length / 2}, (_, i) => i),
          window: "hull"
        };
  const tiling = tileSample({...sample, window: options.window ?? sample.window}, options);
  const map = tilingMap(sample, tiling, {...options, width, units});
  map.colourBy(colour);
  return map;
}
