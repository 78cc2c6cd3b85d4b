import {html} from "htl";
import type {SampleTiling} from "../../src/lib/analysis/dataset-parts.js";
import {tilingOf} from "../../src/lib/analysis/dataset.js";
import type {Points} from "../../src/lib/cloud.js";
import {categoryScale, colourScale} from "../core/colour.js";
import {choice} from "../core/controls.js";
import {figure} from "../core/figure.js";
import {formatCount, formatNumber} from "../core/format.js";
import {basinLayer, nearestPoint} from "../map/basin-layer.js";
import {boundsAround, pointLayer, windowLayer} from "../map/layers.js";
import {type MapElement, mapView} from "../map/map.js";
import type {Layer} from "../map/view.js";
import {mapAxes, type SampleContext} from "./context.js";
import {sampleFile} from "./downloads.js";
import {runner} from "./workers.js";

const COLOURINGS = {
  area: {name: "Area", label: "Basin area", log: true},
  density: {name: "Density", label: "Density, 1 / area", log: true},
  mu: {name: "μ", label: "μ, the walker's share of time", log: true},
  localEntropy: {name: "Local entropy", label: "Entropy of a step, in nats", log: false}
};

type Colouring = keyof typeof COLOURINGS | "type";

/** Each basin's site, followed by the sites of dropped cells, and a point at each basin's site. */
function sitesOf(points: Points, {basinOfPoint, areas, dropped}: SampleTiling) {
  const sites = new Float64Array(2 * areas.length + dropped.length);
  const pointOf = new Int32Array(areas.length);
  for (let i = basinOfPoint.length - 1; i >= 0; i--) {
    const basin = basinOfPoint[i];
    if (basin < 0) continue;
    pointOf[basin] = i;
    sites[2 * basin] = points[2 * i];
    sites[2 * basin + 1] = points[2 * i + 1];
  }
  sites.set(dropped, 2 * areas.length);
  return {sites, pointOf};
}

/** The map of a planar sample's basins. */
export function basinFigure(context: SampleContext): HTMLElement {
  const {result} = context;
  const {coordinates, types, rows} = result.sample;
  const choices = Object.entries(COLOURINGS).map(([key, {name}]) => [name, key as Colouring] as const);
  let drawn: {width: number; map: MapElement; sites: Points; pointOf: Int32Array} | undefined;

  function describe(tiling: SampleTiling, basin: number): string | undefined {
    if (!(basin >= 0 && basin < tiling.areas.length)) return;
    const point = drawn!.pointOf[basin];
    return [
      `Row ${formatNumber(rows[point] + 1)}${types ? `, ${types.names[types.codes[point]]}` : ""}`,
      `Area ${formatNumber(tiling.areas[basin])}`,
      `Density ${formatNumber(1 / tiling.areas[basin])}`,
      `μ ${formatNumber(tiling.mu[basin])}`,
      `Local entropy ${formatNumber(tiling.localEntropy[basin])}`
    ].join("\n");
  }

  async function frame(tiling: SampleTiling, width: number) {
    const {windowContains} = await import("../../src/lib/geometry/window.js");
    const {sites, pointOf} = sitesOf(coordinates, tiling);
    const outline = tiling.window.polygons.flat(3);
    const map = mapView({
      ...mapAxes(context),
      bounds: outline.length > 0 ? boundsAround(outline, 0) : boundsAround(coordinates),
      width,
      zoom: true,
      alt: `Map of ${formatCount(tiling.areas.length, "basin")}. Plus and minus zoom it, and arrow keys pan it.`,
      hover: (x, y) => (windowContains(tiling.window)(x, y) ? describe(tiling, nearestPoint(sites, x, y)) : undefined)
    });
    return {width, map, sites, pointOf};
  }

  return figure({
    id: "basins",
    title: "Basins.",
    caption:
      "Each point owns the part of the window nearest to it. Hover for a basin's values. " +
      "To zoom, use the buttons, pinch, or click the map and scroll.",
    alt: "The basins of the points, coloured by the chosen measure.",
    height: 480,
    controls: {colouring: choice<Colouring>(types ? [...choices, ["Type", "type"]] : choices, {label: "Colour"})},
    data: () => sampleFile(context, "points"),
    cancel: context.signal,
    async render({width, values: {colouring}, signal, onProgress}) {
      const tiling = await tilingOf(result, {runner, signal, onProgress});
      if (drawn?.width !== width) drawn = await frame(tiling, width);
      const {map, sites, pointOf} = drawn;
      const values = new Float64Array(sites.length / 2).fill(NaN);
      if (colouring === "type") for (let i = 0; i < pointOf.length; i++) values[i] = types!.codes[pointOf[i]];
      else if (colouring === "density") for (let i = 0; i < pointOf.length; i++) values[i] = 1 / tiling.areas[i];
      else values.set(colouring === "area" ? tiling.areas : tiling[colouring]);
      const colour =
        colouring === "type"
          ? categoryScale(types!.names)
          : colourScale(values, {...COLOURINGS[colouring], trim: 0.01});
      const meanSide = Math.sqrt(tiling.areas.reduce((sum, area) => sum + area, 0) / pointOf.length);
      // Dots would hide basins that are only a few pixels wide.
      const dots: Layer = (canvas, view) => {
        const side = view.scale * meanSide;
        if (side > 14) pointLayer(sites, {radius: Math.min(2.4, side / 14), colour: "#111"})(canvas, view);
      };
      const cells =
        pointOf.length > 0 ? [basinLayer(sites, tiling.window, values, colour), dots] : [pointLayer(coordinates)];
      map.redraw([...cells, windowLayer(tiling.window, {opacity: 0.6})]);
      return html`<div style="width: ${map.view.width}px">
        ${map}${pointOf.length > 0 ? colour.legend({width}) : null}
      </div>`;
    }
  });
}
