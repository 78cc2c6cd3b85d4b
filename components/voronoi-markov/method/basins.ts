import {html} from "htl";
import {ssi} from "../../../src/lib/inference/generators/ssi.js";
import {stream} from "../../../src/lib/random.js";
import {basins, type Basins} from "../../../src/lib/voronoi/basins.js";
import {basinStatistics} from "../../../src/lib/voronoi/statistics.js";
import {morph, morphEntropies, unitSquare} from "../../../src/lib/voronoi/studies/patterns.js";
import {
  button,
  colourScale,
  controlRow,
  counter,
  draggablePoints,
  figure,
  mapView,
  panel,
  panels,
  panelWidth,
  readout,
  slider,
  swatches,
  theme
} from "../../kit.js";
import {basinRows, cellLayers} from "./cells.js";
import {fixed, stageName} from "./text.js";

const tile = (points: Float64Array) => basins(points, {window: unitSquare});

/** Colours the basins of the unit square by area or by density, against the mean. */
function shareScale(label: string, reach: number) {
  return colourScale([], {label, log: true, domain: [1 / reach, reach]});
}

function entropies(tiling: Basins) {
  const result = basinStatistics(tiling, {gaps: false});
  return readout([
    ["Basins, N", String(result.basins)],
    ["log N", fixed(Math.log(result.basins))],
    [html`<span>Uniform, H<sub style="line-height: 0">ub</sub></span>`, fixed(result.uniformBasinEntropy)],
    [html`<span>Dense, H<sub style="line-height: 0">db</sub></span>`, fixed(result.denseBasinEntropy)],
    [html`<span>Logical, h<sub style="line-height: 0">ub</sub></span>`, fixed(result.uniformBasinLogicalEntropy)],
    [html`<span>Logical, h<sub style="line-height: 0">db</sub></span>`, fixed(result.denseBasinLogicalEntropy)]
  ]);
}

/** Points to drag, add and remove, with their basins coloured by each of the two distributions. */
export function draggableBasinsFigure() {
  const start = ssi(unitSquare, 16, {distance: 0.16}, stream(1, "draggable"));
  let points = start;
  return figure({
    id: "drag-basins",
    status: "reproduced",
    title: "One tiling, two distributions.",
    caption:
      "Drag a point, click to add one, or double-click to remove one. From the keyboard, arrows move a point, Space " +
      "picks the next, Enter adds and Delete removes. Close three points in around a fourth: its basin shrinks and " +
      "takes most of the dense distribution, while the uniform one hardly notices.",
    alt: "Movable points with their basins, coloured once by area and once by density.",
    height: 470,
    data: () => basinRows(tile(points)),
    render({width}) {
      const colour = shareScale("Probability × N", 4);
      const size = {bounds: unitSquare, width: panelWidth(width, 2, 240)};
      const maps = ["area", "density"].map((name) => mapView({...size, alt: `Basins coloured by ${name}`}));
      const numbers = html`<div></div>`;
      const handles = maps.map((map) =>
        draggablePoints(map, points, {onChange: show, bounds: unitSquare, editable: true})
      );
      function show(next: Float64Array) {
        const tiling = tile((points = next));
        const {areas, count} = tiling;
        const z = areas.reduce((total, area) => total + 1 / area, 0);
        maps[0].redraw(cellLayers(tiling, (i) => colour(areas[i] * count), 4));
        maps[1].redraw(cellLayers(tiling, (i) => colour(count / areas[i] / z), 4));
        for (const set of handles) set.set(points);
        numbers.replaceChildren(entropies(tiling));
      }
      show(points);
      const presets = controlRow(
        button("Start again", () => show(start)),
        button("Make a lattice", () => show(morph(4, -1, 1)))
      );
      return html`<div>
        ${presets}
        ${panels(panel("Uniform: in proportion to area", maps[0]), panel("Dense: in proportion to 1/area", maps[1]))}
        ${colour.legend()} ${numbers}
      </div>`;
    }
  });
}

const SIDE = 16;

/** A pattern that slides from a lattice through random to clustered, beside both entropies along the way. */
export function morphFigure() {
  const curves = new Map<number, ReturnType<typeof morphEntropies>>();
  const curve = (seed: number) => curves.get(seed) ?? curves.set(seed, morphEntropies(SIDE, seed)).get(seed)!;
  return figure({
    id: "order-to-clusters",
    status: "ours",
    title: "From a lattice, through random, to clusters.",
    caption:
      "Both entropies equal log N on the lattice and fall as the basins grow unequal. Random points lie well below " +
      "log N, so it is the random value, and not log N, that a pattern should be compared with. The voids between " +
      "tight clusters cost the uniform entropy most.",
    alt: "The basins of 256 points, and both entropies against the pattern's disorder.",
    height: 440,
    controls: {
      disorder: slider({label: "Pattern", min: -1, max: 1, step: 0.01, value: 0, format: stageName}),
      seed: counter({label: "New points", value: 1})
    },
    data: ({seed}) => curve(seed),
    async render({width, values: {disorder, seed}}) {
      const [{line, ruleX}, {chart}] = await Promise.all([import("@observablehq/plot"), import("../../core/chart.js")]);
      const {accent, contrast, muted} = theme();
      const tiling = tile(morph(SIDE, disorder, seed));
      const colour = shareScale("Area ÷ mean area", 8);
      const size = panelWidth(width, 2, 260);
      const layers = cellLayers(tiling, (i) => colour(tiling.areas[i] * tiling.count), 1.5);
      const map = mapView({bounds: unitSquare, width: size, layers, alt: "The basins, coloured by area"});
      const plot = chart({
        alt: "Both entropies, less log N, from lattice to clusters",
        width: size,
        height: size,
        marginRight: 28,
        x: {label: null, ticks: [-1, 0, 1], tickFormat: stageName},
        y: {label: "H − log N", grid: true},
        marks: [
          ruleX([disorder], {stroke: muted}),
          line(curve(seed), {x: "disorder", y: "uniform", stroke: accent, strokeWidth: 2}),
          line(curve(seed), {x: "disorder", y: "dense", stroke: contrast, strokeWidth: 2})
        ]
      });
      const key = swatches([
        ["Uniform basin entropy", accent],
        ["Dense basin entropy", contrast]
      ]);
      return html`<div>
        ${panels(panel("Basins", map, colour.legend()), panel("Entropy", plot, key))} ${entropies(tiling)}
      </div>`;
    }
  });
}
