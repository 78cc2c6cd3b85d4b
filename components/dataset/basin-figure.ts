import {tilingOf} from "../../src/lib/analysis/dataset.js";
import {choice} from "../core/controls.js";
import {figure} from "../core/figure.js";
import {mapAxes, type SampleContext} from "./context.js";
import {sampleFile} from "./downloads.js";
import {type Colouring, COLOURINGS, tilingMap} from "./tiling-map.js";
import {runner} from "./workers.js";

/** The map of a planar sample's basins, with a choice of colouring. */
export function basinFigure(context: SampleContext): HTMLElement {
  const {result} = context;
  const {of} = result.options;
  const choices = Object.entries(COLOURINGS).map(([key, {name}]): [string, Colouring] => [name, key as Colouring]);
  if (result.sample.types && of === undefined) choices.push(["Type", "type"]);
  // The map outlasts a change of colouring, and so does its zoom.
  let drawn: {width: number; map: ReturnType<typeof tilingMap>} | undefined;

  return figure({
    id: "basins",
    title: of === undefined ? "Basins." : `Basins of the type "${of}".`,
    caption:
      "Each point owns the part of the window nearest to it. Hover for a basin's values. " +
      "To zoom, use the buttons, pinch, or click the map and scroll.",
    alt: "The basins of the points, coloured by the chosen measure.",
    height: 480,
    controls: {colouring: choice<Colouring>(choices, {label: "Colour"})},
    cancel: context.signal,
    async render({width, values: {colouring}, signal, onProgress}) {
      const tiling = await tilingOf(result, {runner, signal, onProgress});
      if (drawn?.width !== width) drawn = {width, map: tilingMap(result.sample, tiling, {...mapAxes(context), width})};
      drawn.map.colourBy(colouring);
      return drawn.map;
    },
    data: () => sampleFile(context, "points")
  });
}
