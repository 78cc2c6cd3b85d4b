import {range} from "d3-array";
import {html} from "htl";
import type {Clustering} from "../../../src/lib/parzen/clustering/cluster.js";
import {categoryScale, figure, theme} from "../../kit.js";
import {exampleChoice, type Examples, type Load, methodChoice, sweptExample} from "./examples.js";
import {logAxis} from "./parts.js";

/** A run of neighbouring rows with one value. */
function runs(values: number[]): {value: number; start: number; end: number}[] {
  const starts = range(values.length).filter((i) => values[i] !== values[i - 1]);
  return starts.map((start, k) => ({value: values[start], start, end: starts[k + 1] ?? values.length}));
}

/** The rows in an order that keeps every cluster of every level together. */
function nestedOrder(levels: Clustering[], codes: number[]): number[] {
  const keys = [...levels.map(({labels}) => labels).reverse(), codes];
  return range(codes.length).sort((a, b) => keys.reduce((order, key) => order || key[a] - key[b], 0));
}

/** The nested clusters of the hierarchical variant, over the known classes. */
export function hierarchyFigure(load: Load<Examples>): HTMLElement {
  const hierarchical = {variant: "hierarchical"} as const;
  return figure({
    id: "hierarchy",
    status: "reconstructed",
    title: "Hierarchical clusters nest.",
    caption:
      "Each row of the picture is one point, coloured by its known class. A horizontal gap parts two clusters, and ends at the σ where they merge. Long gaps that run between colours are real divisions found.",
    alt: "Points as coloured rows, parted by gaps that close one by one as σ grows.",
    height: 470,
    controls: {data: exampleChoice("olive", "iris", "crabs"), method: methodChoice()},
    async render(context) {
      const [{example, swept}, {chart}, {rect, ruleY}] = await Promise.all([
        sweptExample(load, {...context.values, ...hierarchical}, context),
        import("../../core/chart.js"),
        import("@observablehq/plot")
      ]);
      const {scales} = swept;
      const {names, codes} = example.classes!;
      const order = nestedOrder(scales, codes);
      const colour = categoryScale(names);
      const [low, high] = [scales[0].sigma, scales.at(-1)!.sigma];
      const gaps = order.slice(1).flatMap((row, i) => {
        const last = scales.findLastIndex(({labels}) => labels[row] !== labels[order[i]]);
        return last < 0 ? [] : [{y: i + 1, to: scales[last].sigma, age: last / scales.length}];
      });
      const picture = chart({
        alt: `${scales[0].clusters} clusters merge into ${scales.at(-1)!.clusters}.`,
        width: context.width,
        height: 440,
        marginTop: 4,
        marginLeft: 8,
        marginRight: 8,
        x: logAxis("σ", [low, high]),
        y: {axis: null, reverse: true},
        marks: [
          rect(runs(order.map((row) => codes[row])), {
            x1: low,
            x2: high,
            y1: "start",
            y2: "end",
            fill: ({value}) => colour(value),
            shapeRendering: "crispEdges"
          }),
          ruleY(gaps, {y: "y", x1: low, x2: "to", stroke: theme().paper, strokeWidth: ({age}) => 0.3 + 5 * age ** 2})
        ]
      });
      return html`<div>${colour.legend()}${picture}</div>`;
    },
    async data(values) {
      const {example, swept} = await sweptExample(load, {...values, ...hierarchical});
      const {names, codes} = example.classes!;
      const levels = (row: number) =>
        swept.scales.map(({sigma, labels}) => [`sigma_${sigma.toPrecision(4)}`, labels[row]]);
      return codes.map((code, row) => ({row, class: names[code], ...Object.fromEntries(levels(row))}));
    }
  });
}
