import {html} from "htl";
import type {Census} from "../../src/lib/tables/census.js";
import type {Dataset} from "../../src/lib/tables/types.js";
import {errorMessage} from "../core/layout.js";
import {type Column, sortableTable} from "../core/table.js";
import {hint} from "./parts.js";
import {runner} from "./runner.js";

type Row = Census["rows"][number];

const MOST_TYPES = 30;
const MOST_SAMPLES = 2000;

function draw({types, rows}: Census): HTMLElement {
  const counts = types
    .slice(0, MOST_TYPES)
    .map((title, k): Column<Row> => ({
      title,
      value: (row) => row.counts[k],
      cell: (row) => row.counts[k].toLocaleString("en")
    }));
  const table = sortableTable(
    rows.slice(0, MOST_SAMPLES),
    [{title: "Sample", value: ({sample}) => sample}, ...counts],
    {label: "Points by sample and type"}
  );
  Object.assign(table.style, {maxHeight: "20rem", width: "fit-content", maxWidth: "100%", marginBottom: "12px"});
  const isCut = types.length > MOST_TYPES || rows.length > MOST_SAMPLES;
  return html`<div>
    ${table}${isCut ? hint(`At most ${MOST_TYPES} types and ${MOST_SAMPLES} samples are shown.`) : null}
  </div>`;
}

/** A folded table of the points in each sample and type. It is counted when it is first opened. */
export function censusTable(dataset: Dataset): HTMLElement {
  const element = html`<details><summary>Points by sample and type</summary></details>`;
  element.addEventListener(
    "toggle",
    async () => element.append(await runner.run("census", [dataset]).then(draw, errorMessage)),
    {once: true}
  );
  return element;
}
