import {greatest, range} from "d3-array";
import {html} from "htl";
import {ssi} from "../../../src/lib/inference/generators/ssi.js";
import {stream} from "../../../src/lib/random.js";
import {basins, type Basins} from "../../../src/lib/voronoi/basins.js";
import {chain} from "../../../src/lib/voronoi/chain.js";
import {locator} from "../../../src/lib/voronoi/locate.js";
import {ridgeEnds} from "../../../src/lib/voronoi/polygons.js";
import {describeRidge} from "../../../src/lib/voronoi/walker.js";
import {button, controlRow, figure, type Layer, lineLayer, mapView, pointLayer, readout, theme} from "../../kit.js";
import {cellLayers, labelLayer, siteOf} from "./cells.js";
import {fixed, percent} from "./text.js";

type Ridge = ReturnType<typeof describeRidge>;

const mix = (a: number[], b: number[], share: number) => a.map((value, axis) => value + share * (b[axis] - value));

/** The triangles of one basin, with the chosen one measured. */
function fanLayers(tiling: Basins, row: Ridge[], chosen: Ridge): Layer[] {
  const {accent, contrast} = theme();
  const [site, other] = [siteOf(tiling, chosen.from), siteOf(tiling, chosen.to)];
  const triangle = ({from, to}: Ridge) => [site, ...ridgeEnds(tiling, from, to), site];
  const [a, b] = ridgeEnds(tiling, chosen.from, chosen.to);
  const beyond = ([x, y]: number[]) => [
    x + (0.09 * (other[0] - site[0])) / chosen.u,
    y + (0.09 * (other[1] - site[1])) / chosen.u
  ];
  const above = ([x, y]: number[]) => [
    Math.max(0.2, Math.min(5.8, x)),
    y + (y > site[1] === y < 3.7 || y < 0.3 ? 0.16 : -0.16)
  ];
  const middle = mix(site, other, 0.5);
  const farEnd = greatest([a, b], ([x, y]) => Math.hypot(x - middle[0], y - middle[1]))!;
  return [
    lineLayer(row.map(triangle), {colour: `${accent}88`, fill: `${accent}1f`}),
    lineLayer([triangle(chosen)], {colour: accent, fill: `${accent}77`}),
    lineLayer([[a, b]], {colour: contrast, width: 3.5}),
    lineLayer([[site, other]], {dash: [4, 3], width: 1.5}),
    pointLayer(tiling.sites, {radius: 3.5}),
    labelLayer("r", beyond(mix(mix(a, b, 0.5), farEnd, 0.5))),
    labelLayer("u", mix(site, other, 0.78)),
    ...row.map(({to, probability}) => labelLayer(percent(probability), above(siteOf(tiling, to))))
  ];
}

/** The triangle of area ru/4 under the pointer, and the row of the chain that it belongs to. */
export function ridgeFigure() {
  const bounds: [number, number, number, number] = [0, 0, 6, 4];
  const tiling = basins(ssi(bounds, 16, {distance: 0.85}, stream(1, "ridge")), {window: bounds});
  const markov = chain(tiling);
  const rows = range(tiling.count).map((i) =>
    range(tiling.offsets[i], tiling.offsets[i + 1]).map((k) => describeRidge(tiling, markov, i, k))
  );
  const locate = locator(tiling);
  let chosen = greatest(rows[locate(3, 2)], ({r}) => r)!;
  return figure({
    id: "ridge-triangle",
    status: "reconstructed",
    title: "The triangle of area ru/4 (the paper’s Figure 2a).",
    caption:
      "Point at any part of a basin, or use the buttons. The ridge, of length r, is at right angles to the dashed " +
      "line, of length u, and halves it. The percentages are the chances of stepping to each neighbour. At the " +
      "window’s edge the triangles do not fill the basin, so z is less than its area.",
    alt: "A tiling in which one basin is split into triangles, one for each neighbour.",
    height: 530,
    data: () => rows.flat(),
    render({width}) {
      const map = mapView({bounds, width, alt: "Basins, with one ridge and its triangle marked"});
      const numbers = html`<div aria-live="polite"></div>`;
      const [cells] = cellLayers(tiling);
      function show(ridge: Ridge) {
        const {from, r, u, weight, probability} = (chosen = ridge);
        map.redraw([cells, ...fanLayers(tiling, rows[from], ridge)]);
        numbers.replaceChildren(
          readout([
            ["Ridge, r", fixed(r)],
            ["Distance, u", fixed(u)],
            ["ru/4", fixed(weight)],
            ["Row sum, z", fixed(markov.z[from])],
            ["Basin area", fixed(tiling.areas[from])],
            ["Chance, ru/4z", percent(probability, 1)]
          ])
        );
      }
      map.canvas.onpointermove = map.canvas.onpointerdown = (event) => {
        const [x, y] = map.locate(event);
        const row = rows[locate(x, y)] ?? [];
        // The triangle that holds a location is the one whose ridge a ray from the site meets first.
        const ridge = greatest(row, ({from, to, u}) => {
          const [[sx, sy], [ox, oy]] = [siteOf(tiling, from), siteOf(tiling, to)];
          return ((x - sx) * (ox - sx) + (y - sy) * (oy - sy)) / u ** 2;
        });
        if (ridge && ridge !== chosen) show(ridge);
      };
      const turn = () => show(rows[chosen.from][(rows[chosen.from].indexOf(chosen) + 1) % rows[chosen.from].length]);
      const cross = () => show(rows[chosen.to].find(({to}) => to === chosen.from)!);
      show(chosen);
      return html`<div>
        ${controlRow(button("Next ridge", turn), button("Cross the ridge", cross))}${map}${numbers}
      </div>`;
    }
  });
}
