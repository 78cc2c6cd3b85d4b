import {html} from "htl";
import type {Reading} from "../../src/lib/tables/types.js";
import {formatCount} from "../core/format.js";
import {styled} from "../core/styles.js";
import type {Preview} from "./reading-tasks.js";

const MOST_COLUMNS = 40;

const CSS = `
.bs-preview { overflow-x: auto; width: fit-content; max-width: 100%; margin-bottom: 12px; border: 1px solid var(--bs-rule); border-radius: 6px; }
.bs-preview table { max-width: none; width: auto; margin: 0; border-collapse: collapse; font: inherit; font-size: 12.5px; white-space: nowrap; }
.bs-preview :is(th, td) { padding: 3px 10px; max-width: 16rem; overflow: hidden; text-overflow: ellipsis; text-align: left; vertical-align: bottom; font-variant-numeric: tabular-nums; }
.bs-preview .bs-used { background: color-mix(in srgb, var(--bs-accent) 9%, transparent); }
.bs-preview small { display: block; color: var(--bs-accent); font-size: 11px; }
`;

/** What each column is used for, by name. */
function rolesOf(names: string[], {coordinates, sample, type, weight}: Reading["columns"]): Map<string, string> {
  // A coordinate may be worked out from two columns, and a sample named by several.
  const within = (text = "") => (names.includes(text) ? [text] : text.split(/^\(| \+ |\) \/ 2$| \/ /).filter(Boolean));
  const roles = [
    ...coordinates.map((text, axis) => [text, coordinates.length === 2 ? "xy"[axis] : "coordinate"] as const),
    ...Object.entries({sample, type, weight}).map(([role, text]) => [text, role] as const)
  ];
  return new Map(roles.flatMap(([text, role]) => (text ? within(text).map((name) => [name, role] as const) : [])));
}

/** The first rows of a table, with the columns that are in use first and marked. */
export function previewTable({columns, rows}: Preview, reading?: Reading): HTMLElement {
  const roles = reading ? rolesOf(columns, reading.columns) : new Map<string, string>();
  const used = [...roles.keys()].map((name) => columns.indexOf(name)).filter((k) => k >= 0);
  const shown = [...new Set([...used, ...columns.keys()])].slice(0, MOST_COLUMNS);
  const marked = (k: number) => ({class: used.includes(k) ? "bs-used" : null});
  const heads = shown.map(
    (k) => html`<th scope="col" ${marked(k)}><small>${roles.get(columns[k])}</small>${columns[k] || "(no name)"}</th>`
  );
  const lines = rows.map(
    (row) =>
      html`<tr>
        ${shown.map((k) => html`<td ${marked(k)}>${row[k]}</td>`)}
      </tr>`
  );
  const more =
    columns.length > shown.length
      ? html`<td>and ${formatCount(columns.length - shown.length, "more column")}</td>`
      : null;
  const table = html`<table>
    <thead>
      <tr>
        ${heads}${more}
      </tr>
    </thead>
    <tbody>
      ${lines}
    </tbody>
  </table>`;
  return styled(
    html`<div class="bs-preview" role="region" aria-label="First rows of the table" tabindex="0">${table}</div>`,
    CSS
  );
}
