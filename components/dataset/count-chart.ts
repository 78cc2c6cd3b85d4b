import {dot, line, rectX, ruleX} from "@observablehq/plot";
import {range} from "d3-array";
import {svg} from "htl";
import type {StableRange} from "../../src/lib/parzen/scale-space/stability.js";
import {chart} from "../core/chart.js";
import {formatNumber} from "../core/format.js";
import {theme} from "../core/theme.js";

/** What the chart needs of a sweep. */
interface Counts {
  scales: {sigma: number; clusters: number}[];
  stable: StableRange[];
}

export interface CountChartOptions {
  width?: number;
  height?: number;
  units?: string;
  /** Hears of a click on a scale, by its index. */
  onPick?: (index: number) => void;
}

/** Round values for a logarithmic axis: 1, 2 and 5 in each decade, or only 1 over a long range. */
function round([low, high]: number[]): number[] {
  const leading = high > 300 * low ? [1] : [1, 2, 5];
  return range(Math.floor(Math.log10(low)), Math.log10(high) + 1)
    .flatMap((power) => leading.map((digit) => Number(`${digit}e${power}`)))
    .filter((tick) => tick >= low && tick <= high);
}

/** The number of clusters against σ, with the most stable range shaded. `mark` moves a line to a σ. */
export function countChart(
  {scales, stable}: Counts,
  {width = 640, height = 300, units, onPick}: CountChartOptions = {}
): Element & {mark(sigma: number): void} {
  const {accent, contrast} = theme();
  const sigmas = scales.map(({sigma}) => sigma);
  const most = Math.max(2, ...scales.map(({clusters}) => clusters));
  const best = stable.slice(0, 1).filter(({trivial}) => !trivial);
  const tickFormat = (value: number) => (value < 1e-4 || value >= 1 ? formatNumber(value, 1) : String(value));
  const element = chart({
    alt: `The number of clusters goes from ${scales[0].clusters} to ${scales.at(-1)!.clusters} as σ grows.`,
    width,
    height,
    x: {type: "log", label: units ? `σ (${units})` : "σ", ticks: round([sigmas[0], sigmas.at(-1)!]), tickFormat},
    y: {type: "log", label: "Clusters", domain: [1, most], ticks: round([1, most]), tickFormat, grid: true},
    marks: [
      rectX(best, {x1: "from", x2: "to", fill: accent, fillOpacity: 0.15}),
      ruleX(best, {x: "sigma", stroke: accent, strokeOpacity: 0.4}),
      line(scales, {x: "sigma", y: "clusters", strokeWidth: 1.25}),
      dot(scales, {x: "sigma", y: "clusters", fill: "currentColor", r: 2})
    ]
  });
  const x = element.scale("x")!;
  const cursor = element.appendChild(
    svg`<line visibility="hidden" y1="24" y2=${height - 40} stroke=${contrast} stroke-width="2" />`
  );
  element.addEventListener("click", (event) => {
    const at = (event as MouseEvent).clientX - element.getBoundingClientRect().left;
    const misses = sigmas.map((sigma) => Math.abs(x.apply(sigma) - at));
    onPick?.(misses.indexOf(Math.min(...misses)));
  });
  return Object.assign(element, {
    mark(sigma: number) {
      cursor.removeAttribute("visibility");
      cursor.setAttribute("transform", `translate(${x.apply(sigma)})`);
    }
  });
}
