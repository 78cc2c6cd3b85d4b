import {html} from "htl";
import type {Cloud} from "../../src/lib/cloud.js";
import {checkPlanar, gridOver} from "../../src/lib/parzen/grid-layout.js";
import type {Extremum} from "../../src/lib/parzen/scale-space/extrema.js";
import {colourScale} from "../core/colour.js";
import {errorMessage, panel, panels, panelWidth} from "../core/layout.js";
import {boundsAround, rasterLayer} from "../map/layers.js";
import {type MapOptions, mapView} from "../map/map.js";
import type {Layer} from "../map/view.js";
import {following, latest} from "../workers/latest.js";
import {fieldsInWorker, runner} from "./workers.js";

/** Each field is bright where clusters are: at the maxima of log ψ and H, and at the minima of V. */
const FIELDS = [
  {key: "logPsi", title: "log ψ, density", mode: "maximum", scheme: "viridis", reverse: false},
  {key: "V", title: "V, potential", mode: "minimum", scheme: "magma", reverse: true},
  {key: "H", title: "H, entropy", mode: "maximum", scheme: "cividis", reverse: false}
] as const;

/** Extrema are looked for once the slider has rested this long. */
const REST_MILLISECONDS = 120;

export interface FieldMapOptions extends Partial<Pick<MapOptions, "width" | "yDown" | "xReversed" | "units">> {
  /** The first scale to show, in the data's units. */
  sigma?: number;
  signal?: AbortSignal;
}

export interface FieldMaps extends HTMLElement {
  /** Shows the fields at σ. It resolves when they are drawn, and their extrema follow. */
  show(sigma: number): Promise<void>;
}

function extremaLayer(found: Extremum[], mode: Extremum["kind"]): Layer {
  return (context, view) => {
    const size = found.length > 150 ? 1.6 : 3.6;
    for (const {kind, position} of found) {
      const [x, y] = [view.x(position[0]), view.y(position[1])];
      context.beginPath();
      if (kind !== "saddle") context.arc(x, y, size, 0, 2 * Math.PI);
      for (const slope of kind === "saddle" && found.length <= 150 ? [-3.5, 3.5] : []) {
        context.moveTo(x - 3.5, y - slope);
        context.lineTo(x + 3.5, y + slope);
      }
      Object.assign(context, {strokeStyle: "#000c", lineWidth: 3}).stroke();
      Object.assign(context, {strokeStyle: "#fff", lineWidth: 1.3}).stroke();
      if (kind === mode) context.fill();
    }
  };
}

/** Maps of log ψ, V and H of a planar cloud, side by side, with their extrema. They are computed in workers. */
export function fieldMaps(cloud: Cloud, options: FieldMapOptions = {}): FieldMaps {
  const {width = 640, sigma: first, signal, units, ...axes} = options;
  checkPlanar(cloud);
  const bounds = boundsAround(cloud.coordinates, 0.06);
  const views = FIELDS.map((field, k) => {
    const alt = `Map of ${field.title}`;
    const map = mapView({
      ...axes,
      units: k === 0 ? units : undefined,
      bounds,
      width: panelWidth(width, 3, 190),
      maxHeight: 400,
      inset: 0,
      alt
    });
    return {...field, map, legend: html`<div style="height: 38px; display: flow-root"></div>`, raster: [] as Layer[]};
  });
  const grid = gridOver(bounds, Math.min(256, Math.max(views[0].map.view.width, views[0].map.view.height)));
  const fieldsAt = fieldsInWorker(cloud, grid, signal);
  const element = panels(...views.map(({title, map, legend}) => panel(title, map, legend)));
  let wanted = 0;

  function fail(error: unknown) {
    if (!signal?.aborted) element.replaceChildren(errorMessage(error));
    element.ariaBusy = "false";
  }

  const mark = latest(async (own, sigma: number) => {
    await new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
    for (const {key, mode, map, raster} of views) {
      const found = await runner.run("extrema", [cloud, {sigma, field: key}], own);
      map.redraw([...raster, extremaLayer(found, mode)]);
    }
    element.ariaBusy = "false";
  });
  signal?.addEventListener("abort", () => {
    mark.cancel();
    element.ariaBusy = "false";
  });

  const draw = following(async () => {
    const sigma = wanted;
    const fields = await fieldsAt(sigma);
    for (const view of views) {
      const values = fields[view.key];
      // In a void log ψ falls and V rises without limit, which would leave no colours for the places with points.
      const colour = colourScale(values, {...view, span: view.key === "H" ? undefined : view.key === "V" ? 2.5 : 6});
      view.map.redraw((view.raster = [rasterLayer(grid, values, colour)]));
      view.legend.replaceChildren(colour.legend({width: view.map.view.width}));
    }
    element.dataset.sigma = String(sigma);
    if (sigma === wanted) mark(sigma).catch(fail);
  });

  function show(sigma: number) {
    wanted = sigma;
    mark.cancel();
    element.ariaBusy = "true";
    return draw().catch(fail);
  }
  if (first !== undefined) void show(first);
  return Object.assign(element, {show});
}
