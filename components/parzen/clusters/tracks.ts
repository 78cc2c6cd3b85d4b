import {html} from "htl";
import type {Sweep} from "../../../src/lib/parzen/scale-space/sweep.js";
import type {Track} from "../../../src/lib/parzen/scale-space/tracks.js";
import {
  boundsAround,
  figure,
  formatCount,
  formatNumber,
  lineLayer,
  mapView,
  panel,
  panels,
  panelWidth,
  pointLayer,
  readout,
  slider,
  theme
} from "../../kit.js";
import {exampleChoice, type Examples, type Load, methodChoice, sweptExample, trackOfCluster} from "./examples.js";
import {clusterLayers, scaleSlider} from "./parts.js";

function trail({scales}: Sweep, {first, clusters}: Track): number[][] {
  return clusters.map((cluster, k) => [...scales[first + k].modes.subarray(2 * cluster, 2 * cluster + 2)]);
}

/** The map, the tree of tracks and the lifetime bars, linked. */
export function tracksFigure(load: Load<Examples>): HTMLElement {
  const scale = scaleSlider(20);
  const rank = slider({label: "Track", min: 1, max: 12, step: 1, value: 3});
  function onPick(index: number, track: number) {
    scale.value = index;
    rank.value = track + 1;
    scale.dispatchEvent(new Event("input", {bubbles: true}));
  }
  return figure({
    id: "tracks",
    status: "ours",
    title: "Most modes die young, and a few last.",
    caption:
      "Each line of the tree is one mode, which ends by joining the mode that takes over its points; a ring marks a birth. The nine longest-lived have the same colours in all three panels. Click the tree or a bar to go to that scale and track. The map shows the basins at the dashed σ, and the path of the chosen mode.",
    alt: "A map of clusters beside a tree of modes that merge as σ grows, and bars of their lifetimes.",
    wide: true,
    height: 420,
    controls: {data: exampleChoice("crabs", "redwood", "uniform"), method: methodChoice(), scale, rank},
    async render(context) {
      const {values, width} = context;
      const [{cloud, swept}, {lifetimeBars, trackTree}] = await Promise.all([
        sweptExample(load, values, context),
        import("./track-charts.js")
      ]);
      scale.show(swept.scales.map(({sigma}) => sigma));
      const clustering = swept.scales[values.scale];
      const track = swept.tracks[values.rank - 1] ?? swept.tracks.at(-1)!;
      const side = panelWidth(width, 3, 260);
      const options = {width: side, height: 330, sigma: clustering.sigma, chosen: track.id, onPick};
      const bounds = boundsAround(cloud.coordinates);
      const codes = trackOfCluster(swept, values.scale).map((id) => (id < theme().categories.length ? id : -1));
      const path = trail(swept, track);
      const here = path[values.scale - track.first] ?? [];
      const map = mapView({
        bounds,
        width: side,
        maxHeight: 330,
        alt: `${formatCount(clustering.clusters, "cluster")} and their borders.`,
        units: "",
        layers: [
          ...clusterLayers(cloud, clustering, bounds, codes),
          lineLayer([path], {width: 2}),
          pointLayer(here, {colour: "transparent", outline: theme().ink, radius: 9})
        ]
      });
      return html`<div>
        ${panels(
          panel(`${formatCount(clustering.clusters, "cluster")} at σ = ${formatNumber(clustering.sigma)}`, map),
          panel("Tracks", trackTree(swept, options)),
          panel("Rank and lifetime, in ln σ", lifetimeBars(swept, options))
        )}
        ${readout([
          [`Track ${track.id + 1} lasts`, `σ = ${formatNumber(track.from)} to ${formatNumber(track.to)}`],
          ["Then", track.mergesInto === null ? "outlasts the sweep" : `joins track ${track.mergesInto + 1}`],
          ["Tracks", formatNumber(swept.tracks.length)],
          ["Born on the way", formatNumber(swept.tracks.filter(({first}) => first > 0).length)]
        ])}
      </div>`;
    },
    async data(values) {
      const {swept} = await sweptExample(load, values);
      return swept.tracks.flatMap((track) =>
        trail(swept, track).map(([x, y], k) => ({
          track: track.id + 1,
          sigma: swept.scales[track.first + k].sigma,
          x,
          y,
          lifetime: track.lifetime,
          mergesInto: track.mergesInto === null ? null : track.mergesInto + 1
        }))
      );
    }
  });
}
