import {html} from "htl";
import type {Points} from "../../src/lib/cloud.js";
import type {Bounds} from "../../src/lib/geometry/types.js";
import {lattice, poisson, thomas} from "../../src/lib/inference/generators/index.js";
import {cluster} from "../../src/lib/parzen/clustering/cluster.js";
import {fieldGrid, gridOver} from "../../src/lib/parzen/grid.js";
import {stream} from "../../src/lib/random.js";
import {basins} from "../../src/lib/voronoi/basins.js";
import {densities, shannonEntropy} from "../../src/lib/voronoi/entropy.js";
import {categoryScale, colourScale} from "../core/colour.js";
import {choice, controlRow, slider} from "../core/controls.js";
import {figure} from "../core/figure.js";
import {formatCount, formatNumber} from "../core/format.js";
import {panel, panels, panelWidth, subscripted} from "../core/layout.js";
import {basinLayer} from "../map/basin-layer.js";
import {draggablePoints} from "../map/handles.js";
import {pointLayer, rasterLayer} from "../map/layers.js";
import {mapView} from "../map/map.js";

const BOUNDS: Bounds = [0, 0, 1.25, 1];
const COUNT = 60;

const PATTERNS = {
  Clustered: () => thomas(BOUNDS, COUNT, {clusterSize: 12, sigma: 0.07}, stream(1, "home")),
  Random: () => poisson(BOUNDS, COUNT, stream(1, "home")),
  Regular: () => lattice(BOUNDS, COUNT, {shape: "hexagonal", jitter: 0.1}, stream(1, "home"))
};

/** The same points as basins and as a potential, to drag about. */
export function playground(): HTMLElement {
  const pattern = choice(Object.keys(PATTERNS) as (keyof typeof PATTERNS)[], {label: "Start from"});
  const sigma = slider({label: "σ", min: 0.03, max: 0.5, value: 0.1, log: true});
  let points = PATTERNS[pattern.value]();
  let update: (next?: Points) => void;
  pattern.addEventListener("input", () => update(PATTERNS[pattern.value]()));
  sigma.addEventListener("input", () => update());

  function render({width}: {width: number}) {
    const size = {bounds: BOUNDS, width: panelWidth(width, 2, 280), inset: 0};
    const cells = mapView({...size, alt: "The points' basins, coloured by density"});
    const field = mapView({...size, alt: "The potential V, with the points coloured by cluster"});
    const [entropy, count] = [html`<span></span>`, html`<span></span>`];
    const grid = gridOver(BOUNDS, 160);
    const crowding = colourScale([], {domain: [0.2, 10], log: true, label: "Density, against the mean"});
    const depth = colourScale([], {domain: [0, 4], scheme: "magma", reverse: true, label: "Potential V"});
    const onChange = (next: Points) => update(next);
    const handles = [cells, field].map((map) => draggablePoints(map, points, {onChange, editable: true, least: 2}));

    update = (next = points) => {
      points = next;
      for (const handle of handles) handle.set(points);
      const tiling = basins(points, {window: BOUNDS});
      const density = densities(tiling.areas);
      const relative = tiling.areas.map((area) => (BOUNDS[2] * BOUNDS[3]) / tiling.count / area);
      const dots = pointLayer(points, {radius: 3, colour: "#fff", outline: "#111"});
      cells.redraw([basinLayer(tiling.sites, tiling.window, relative, crowding), dots]);
      const sizeFree = shannonEntropy(density) - Math.log(tiling.count);
      entropy.replaceChildren(subscripted(`Basins: H_db − log N = ${formatNumber(sizeFree, 2)}`));

      const cloud = {coordinates: points, dimension: 2};
      const {labels, clusters} = cluster(cloud, {sigma: sigma.value});
      field.redraw([
        rasterLayer(grid, fieldGrid(cloud, grid, sigma.value).V, depth),
        pointLayer(points, {radius: 4, colour: categoryScale(), values: labels, outline: "#111"})
      ]);
      count.textContent = `Parzen field: ${formatCount(clusters, "cluster")}`;
    };
    update();
    const row = controlRow(pattern, sigma);
    row.style.justifyContent = "center";
    return html`<div>
      ${row}${panels(panel(entropy, cells, crowding.legend(size)), panel(count, field, depth.legend(size)))}
    </div>`;
  }

  return figure({
    id: "playground",
    title: "Drag a point, click to add one, or double-click to remove it.",
    caption:
      "Crowding makes the basins unequal, and their entropy falls below its greatest value, log N. The same points dig wells in the potential " +
      "V: each well is a cluster, and wells merge as σ grows.",
    alt: "Two maps of the same points, which can be moved: their Voronoi basins and their Parzen potential.",
    wide: true,
    height: 480,
    render,
    data: () => Array.from({length: points.length / 2}, (_, i) => ({x: points[2 * i], y: points[2 * i + 1]}))
  });
}
