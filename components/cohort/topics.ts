import type {RenderFunction} from "@observablehq/plot";
import {groups} from "d3-array";
import {subsetName} from "../../src/lib/cohort/describe.js";
import type {CohortResult, Comparison} from "../../src/lib/cohort/result.js";
import type {Subset} from "../../src/lib/cohort/settings.js";
import {type Control, select} from "../core/controls.js";
import {formatNumber} from "../core/format.js";

/** Shows the map of one of `samples`, with the cells of `subset`. */
export type OpenSamples = (samples: string[], subset: Subset) => void;

/** A list of all cells, the types and the pairs that were compared. Its value is their comparisons. */
export function subsetPicker({comparisons}: CohortResult): Control<Comparison[]> {
  const subsets = groups(comparisons, ({of, against}) => JSON.stringify([of, against])).map(([, own]) => own);
  const measured = subsets.filter(
    (own, k) => k === 0 || own.some((each) => each.groups.some(({patients}) => patients > 0))
  );
  const picker = select<Comparison[]>(
    measured.map((own) => [subsetName(own[0]), own] as const),
    {label: "Cells"}
  );
  picker.hidden = measured.length === 1;
  return picker;
}

/** "p = 0.012, q = 0.031". */
export function verdictText({p, q}: Comparison): string {
  return p === null ? "too few patients" : `p = ${formatNumber(p, 2)}, q = ${formatNumber(q, 2)}`;
}

/** A Plot `render` option that calls `onClick` with the index of a dot that is clicked. */
export function clickable(onClick: (index: number) => void): RenderFunction {
  return (index, scales, values, dimensions, context, next) => {
    const marks = next!(index, scales, values, dimensions, context)!;
    marks.style.cursor = "pointer";
    marks.style.pointerEvents = "all";
    Array.from(marks.children).forEach((mark, k) => mark.addEventListener("click", () => onClick(index[k])));
    return marks;
  };
}
