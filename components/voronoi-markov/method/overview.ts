import {range} from "d3-array";
import {html} from "htl";
import {basins} from "../../../src/lib/voronoi/basins.js";
import {sizeFree} from "../../../src/lib/voronoi/keys.js";
import {basinStatistics} from "../../../src/lib/voronoi/statistics.js";
import {morph, unitSquare} from "../../../src/lib/voronoi/studies/patterns.js";
import {
  colourScale,
  figure,
  type Layer,
  mapView,
  panel,
  panels,
  panelWidth,
  pointLayer,
  readout,
  slider,
  trace,
  windowLayer
} from "../../kit.js";
import {basinRows, cellLayers, siteOf} from "./cells.js";
import {fixed, stageName} from "./text.js";

/** The method in three pictures: points, basins and the chain. */
export function overviewFigure() {
  const tile = (disorder: number) => basins(morph(10, disorder, 1), {window: unitSquare});
  return figure({
    id: "overview",
    status: "ours",
    title: "The method in three steps.",
    caption:
      "Each point gets the ground nearest to it, its basin, and a walker steps between basins that touch. Thicker " +
      "links are used more. Slide from a lattice to clusters: areas and links grow unequal, and the entropies fall.",
    alt: "One pattern shown as points, as basins coloured by area, and as a network.",
    height: 360,
    wide: true,
    controls: {disorder: slider({label: "Pattern", min: -1, max: 1, step: 0.01, value: 0.3, format: stageName})},
    data: ({disorder}) => basinRows(tile(disorder)),
    render({width, values: {disorder}}) {
      const tiling = tile(disorder);
      const {count, areas, offsets, neighbours, weights} = tiling;
      const result = basinStatistics(tiling);
      const colour = colourScale([], {log: true, domain: [1 / 8, 8]});
      const links: Layer = (context, view) => {
        context.strokeStyle = view.theme.accent;
        for (const i of range(count)) {
          for (let k = offsets[i]; k < offsets[i + 1]; k++) {
            context.beginPath();
            context.lineWidth = Math.min(7, (view.width / 45) * weights[k] * count);
            trace(context, view, [[siteOf(tiling, i), siteOf(tiling, neighbours[k])]]);
            context.stroke();
          }
        }
      };
      const size = panelWidth(width, 3, 100);
      const frame = [windowLayer(tiling.window, {opacity: 0.3}), pointLayer(tiling.sites, {radius: size / 110})];
      const views: [string, Layer[]][] = [
        ["Points", frame],
        ["Basins", cellLayers(tiling, (i) => colour(areas[i] * count), size > 200 ? 2 : 0)],
        ["The chain", [links, ...frame]]
      ];
      return html`<div>
        ${panels(...views.map(([alt, layers]) => panel(alt, mapView({bounds: unitSquare, width: size, alt, layers}))))}
        ${readout([
          ["Dense basin entropy − log N", fixed(sizeFree("denseBasinEntropy", result))],
          ["Entropy rate", fixed(result.entropyRate)],
          ["N × spectral gap", fixed(sizeFree("spectralGap", result), 2)]
        ])}
      </div>`;
    }
  });
}
