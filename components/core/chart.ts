import {type PlotOptions, plot} from "@observablehq/plot";
import {styled} from "./styles.js";

/** Observable Plot's `plot`, with the site's type size and margins. `alt` says what the chart shows. */
export function chart({alt, ...options}: PlotOptions & {alt: string}): ReturnType<typeof plot> {
  const element = plot({marginTop: 28, marginBottom: 40, marginLeft: 48, ariaLabel: alt, ...options});
  for (const svg of element.matches("svg") ? [element] : element.querySelectorAll<SVGElement>(":scope > svg")) {
    svg.style.fontSize = "12px";
    svg.style.overflow = "visible";
    if (svg.hasAttribute("aria-label")) svg.setAttribute("role", "img");
  }
  for (const group of element.querySelectorAll("g[aria-label]")) group.removeAttribute("aria-label");
  return styled(element);
}
