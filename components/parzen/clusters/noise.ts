import type {Method} from "../../../src/lib/parzen/clustering/methods.js";
import {figure, panel, panels, panelWidth, theme} from "../../kit.js";
import {type Load, methodTitles} from "./examples.js";

/** The most stable division of one cloud. */
export interface Division {
  data: "Uniform" | "One group" | "Crabs" | "Redwood";
  method: Method;
  clusters: number;
  lifetime: number;
}

/** The lifetimes of the most stable divisions of noise, beside those of real data. */
export function noiseFigure(load: Load<{divisions: Division[]}>): HTMLElement {
  return figure({
    id: "stable-noise",
    status: "ours",
    title: "Noise has stable scales too.",
    caption:
      "Each grey dot is a sample with no groups in it: uniform in a square, or one normal group, with as many points as there are crabs. Its place shows how long its most stable count lasts. The lower two rows are real data.",
    alt: "Lifetimes of the most stable cluster count in samples of noise and in two real datasets, for two methods.",
    height: 250,
    async render({width}) {
      const [{divisions}, {chart}, {dodgeY, dot, frame}] = await Promise.all([
        load(),
        import("../../core/chart.js"),
        import("@observablehq/plot")
      ]);
      const {accent, faint, muted} = theme();
      const fill = ({data}: Division) => (data === "Crabs" || data === "Redwood" ? accent : muted);
      const draw = (method: Method) =>
        chart({
          alt: `Lifetimes under ${method}.`,
          width: panelWidth(width, 2, 280),
          height: 250,
          marginTop: 4,
          marginLeft: 76,
          x: {
            label: "Lifetime, in ln σ",
            domain: [0, Math.max(...divisions.map(({lifetime}) => lifetime))],
            nice: true,
            ticks: 5,
            grid: true
          },
          fy: {label: null, domain: ["Uniform", "One group", "Crabs", "Redwood"]},
          marks: [
            frame({anchor: "bottom", stroke: faint}),
            dot(
              divisions.filter((row) => row.method === method),
              dodgeY("middle", {x: "lifetime", fy: "data", fill, r: 2.6, padding: 0})
            )
          ]
        });
      return panels(...(["shape", "density"] as const).map((method) => panel(methodTitles[method], draw(method))));
    },
    data: async () => (await load()).divisions
  });
}
