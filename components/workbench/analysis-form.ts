import {html} from "htl";
import type {SampleOptions} from "../../src/lib/analysis/dataset.js";
import type {Dataset} from "../../src/lib/tables/types.js";
import {controlRow, select} from "../core/controls.js";
import {hint, numberField} from "./parts.js";

/** The types and the null model as controls, which send `change` events. */
export function analysisForm(
  {samples}: Dataset,
  initial: SampleOptions
): {element: HTMLElement; options(): SampleOptions} {
  const names = samples[0].types?.names ?? [];
  const type = (label: string, none: string, value?: string) =>
    select<string | undefined>([[none, undefined], ...names.map((name) => [name, name] as const)], {label, value});
  const models: [string, SampleOptions["null"]][] = [
    ["none", undefined],
    ["uniform (Poisson)", "poisson"],
    ["hard core (SSI)", "ssi"]
  ];
  if (names.length > 0) models.push(["shuffled labels", "labels"]);
  const controls = {
    of: type("Basins of", "all points", initial.of),
    against: type("Against", "no other type", initial.against),
    boundary: select<SampleOptions["boundary"]>(
      [
        ["cut to the window", undefined],
        ["dropped, as in the paper", "finite"]
      ],
      {label: "Border basins", value: initial.boundary}
    ),
    selfArea: numberField("Self area", initial.selfArea, "0"),
    null: select<SampleOptions["null"]>(models, {label: "Test", value: initial.null}),
    simulations: numberField("Simulations", initial.simulations, "199"),
    seed: numberField("Seed", initial.seed, "1")
  };
  const {of, against, boundary, selfArea, simulations, seed} = controls;
  const element = html`<div>
    ${controlRow(of, against, boundary, selfArea)}${controlRow(controls.null, simulations, seed)}
    ${hint("The test is added to the statistics that you download, and is the one that “Is it random?” opens with.")}
  </div>`;
  return {
    element,
    options() {
      of.hidden = names.length === 0;
      against.hidden = of.value === undefined;
      simulations.hidden = seed.hidden = controls.null.value === undefined;
      return Object.fromEntries(
        Object.entries(controls).map(([key, control]) => [key, control.hidden ? undefined : control.value])
      );
    }
  };
}
