import {html} from "htl";
import type {SampleTiling} from "../../src/lib/analysis/dataset-parts.js";
import type {Points} from "../../src/lib/cloud.js";
import {windowBounds, windowContains} from "../../src/lib/geometry/window.js";
import type {Sample} from "../../src/lib/tables/types.js";
import {categoryScale, colourScale} from "../core/colour.js";
import {formatCount, formatNumber} from "../core/format.js";
import {basinLayer, nearestPoint} from "../map/basin-layer.js";
import {boundsAround, pointLayer, windowLayer} from "../map/layers.js";
import {type MapOptions, mapView} from "../map/map.js";
import type {Layer} from "../map/view.js";

export const COLOURINGS = {
  area: {name: "Area", label: "Basin area", log: true},
  density: {name: "Density", label: "Density, 1 / area", log: true},
  mu: {name: "μ", label: "μ, the walker's share of time", log: true},
  localEntropy: {name: "Local entropy", label: "Entropy of a step, in nats", log: false}
};

export type Colouring = keyof typeof COLOURINGS | "type";

export type TilingMapOptions = Pick<MapOptions, "width" | "maxHeight" | "yDown" | "xReversed" | "units">;

/** Each basin's site, followed by the sites of dropped cells, and the first point at each basin's site. */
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

/** A map of a sample's basins with zoom, hover, legend and scale bar. It is blank until `colourBy` is called. */
export function tilingMap(
  {coordinates, types, rows}: Sample,
  tiling: SampleTiling,
  options: TilingMapOptions
): HTMLElement & {colourBy(colouring: Colouring): void} {
  const {areas, mu, localEntropy, window: region} = tiling;
  const {sites, pointOf} = sitesOf(coordinates, tiling);
  const count = areas.length;

  function hover(x: number, y: number) {
    const basin = count > 0 && windowContains(region)(x, y) ? nearestPoint(sites, x, y) : count;
    if (basin >= count) return;
    return [
      `Row ${formatNumber(rows[pointOf[basin]] + 1)}${types ? `, ${types.names[types.codes[pointOf[basin]]]}` : ""}`,
      `Area ${formatNumber(areas[basin])}`,
      `Density ${formatNumber(1 / areas[basin])}`,
      `μ ${formatNumber(mu[basin])}`,
      `Local entropy ${formatNumber(localEntropy[basin])}`
    ].join("\n");
  }

  const bounds = region.polygons.length > 0 ? windowBounds(region) : boundsAround(coordinates);
  const alt = `Map of ${formatCount(count, "basin")}. Plus and minus zoom it, and arrow keys pan it.`;
  const map = mapView({...options, bounds, zoom: true, alt, hover});
  const element = html`<div style="width: ${map.view.width}px">${map}</div>`;
  const meanSide = Math.sqrt(((bounds[2] - bounds[0]) * (bounds[3] - bounds[1])) / count);
  // Dots would hide basins that are only a few pixels wide.
  const dots: Layer = (context, view) => {
    const side = view.scale * meanSide;
    if (side > 14) pointLayer(sites, {radius: Math.min(2.4, side / 14), colour: "#111"})(context, view);
  };

  function colourBy(colouring: Colouring) {
    const outline = windowLayer(region, {opacity: 0.6});
    if (count === 0) return map.redraw([pointLayer(coordinates), outline]);
    const values = new Float64Array(sites.length / 2).fill(NaN, count);
    if (colouring === "type") for (let i = 0; i < count; i++) values[i] = types?.codes[pointOf[i]] ?? 0;
    else if (colouring === "density") for (let i = 0; i < count; i++) values[i] = 1 / areas[i];
    else values.set(colouring === "area" ? areas : tiling[colouring]);
    const colour =
      colouring === "type" ? categoryScale(types?.names) : colourScale(values, {...COLOURINGS[colouring], trim: 0.01});
    map.redraw([basinLayer(sites, region, values, colour), dots, outline]);
    element.children[1]?.remove();
    element.append(colour.legend({width: map.view.width}));
  }
  return Object.assign(element, {colourBy});
}
