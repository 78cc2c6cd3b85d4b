import {type PlotOptions, plot} from "@observablehq/plot";
import {svg} from "htl";
import {styled} from "./styles.js";

/** Plot sets labels as plain text, so the subscript of a name such as H_db is lowered afterwards. */
function lowerSubscript(label: SVGTextElement): void {
  const [, before, subscript, after] = /^(.*\b[Hh])_([ud]b)\b(.*)$/.exec(label.textContent ?? "") ?? [];
  if (subscript)
    label.replaceChildren(before, svg`<tspan baseline-shift="sub" font-size="75%">${subscript}</tspan>`, after);
}

/** Observable Plot's `plot`, with the site's type size and margins. `alt` says what the chart shows. */
export function chart({alt, ...options}: PlotOptions & {alt: string}): ReturnType<typeof plot> {
  const element = plot({marginTop: 28, marginBottom: 40, marginLeft: 48, ariaLabel: alt, ...options});
  for (const part of element.matches("svg") ? [element] : element.querySelectorAll<SVGElement>(":scope > svg")) {
    part.style.fontSize = "12px";
    part.style.overflow = "visible";
    if (part.hasAttribute("aria-label")) part.setAttribute("role", "img");
  }
  for (const group of element.querySelectorAll("g[aria-label]")) group.removeAttribute("aria-label");
  element.querySelectorAll("text").forEach(lowerSubscript);
  return styled(element);
}
