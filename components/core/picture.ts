import {svg} from "htl";
import {theme} from "./theme.js";

const MARGIN = 12;
const LEFT_OUT = ".bs-controls, .bs-control, .bs-button, .bs-progress, [data-screen-only], style, .katex-mathml";
const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "opacity", "font-size", "font-weight"];
const FONTS = "'Helvetica Neue', Arial, sans-serif";

/** A copy of an SVG that needs none of the page's styles. */
function standalone(source: SVGSVGElement): SVGSVGElement {
  const copy = source.cloneNode(true) as SVGSVGElement;
  const originals = [source, ...source.querySelectorAll("*")];
  [copy, ...copy.querySelectorAll("*")].forEach((element, i) => {
    const style = getComputedStyle(originals[i]);
    const inherited = i > 0 ? getComputedStyle(originals[i].parentElement!) : undefined;
    for (const name of PAINT) {
      const value = style.getPropertyValue(name);
      const needed = value !== inherited?.getPropertyValue(name) || element.hasAttribute(name);
      if (needed && !value.startsWith("url(")) element.setAttribute(name, value);
    }
  });
  for (const element of copy.querySelectorAll(LEFT_OUT)) element.remove();
  for (const name of ["class", "style", "font-family"]) copy.removeAttribute(name);
  copy.setAttribute("overflow", "visible");
  return copy;
}

/** The lines of a text node, as the browser broke them. */
function lines(node: Text): {text: string; box: DOMRect}[] {
  const found: {text: string; box: DOMRect}[] = [];
  const range = document.createRange();
  for (const {0: word, index} of node.data.matchAll(/\S+/g)) {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const box = range.getBoundingClientRect();
    if (found.at(-1)?.box.top === box.top) found.at(-1)!.text += ` ${word}`;
    else if (box.width > 0) found.push({text: word, box});
  }
  return found;
}

/** What `root` shows, without its controls, as one SVG file. Charts and text stay vectors; canvases become images. */
export function toSvg(root: HTMLElement): Blob {
  const frame = root.getBoundingClientRect();
  const [width, height] = [frame.width, frame.height].map((size) => Math.ceil(size) + 2 * MARGIN);
  const place = (box: DOMRect) => ({
    x: box.left - frame.left + MARGIN,
    y: box.top - frame.top + MARGIN,
    width: box.width,
    height: box.height
  });
  const parts: Node[] = [];
  function visit(node: Node) {
    if (node instanceof Text) {
      const {color, fontSize, fontWeight, fontStyle} = getComputedStyle(node.parentElement!);
      const font = {fill: color, "font-size": fontSize, "font-weight": fontWeight, "font-style": fontStyle};
      for (const {text, box} of lines(node)) {
        const {x, y} = place(box);
        parts.push(svg`<text x=${x} y=${y + 0.8 * box.height} ${font}>${text}</text>`);
      }
    }
    if (!(node instanceof Element) || node.matches(LEFT_OUT) || getComputedStyle(node).display === "none") return;
    const box = place(node.getBoundingClientRect());
    if (node instanceof HTMLCanvasElement) {
      parts.push(svg`<image ${box} preserveAspectRatio="none" href=${node.toDataURL()} />`);
    } else if (node instanceof SVGSVGElement) {
      const copy = standalone(node);
      for (const [name, value] of Object.entries(box)) copy.setAttribute(name, String(value));
      parts.push(copy);
    } else {
      const {backgroundColor, borderTopLeftRadius} = getComputedStyle(node);
      if (backgroundColor !== "rgba(0, 0, 0, 0)") {
        parts.push(svg`<rect ${box} rx=${borderTopLeftRadius} fill=${backgroundColor} />`);
      }
      node.childNodes.forEach(visit);
    }
  }
  root.childNodes.forEach(visit);
  const picture = svg`<svg width=${width} height=${height} font-family=${FONTS} color=${theme().ink}>
    <rect width=${width} height=${height} fill=${theme().paper} />${parts}
  </svg>`;
  return new Blob([new XMLSerializer().serializeToString(picture)], {type: "image/svg+xml"});
}

/** The picture of `toSvg` as a PNG, at twice its size on the page. */
export async function toPng(root: HTMLElement): Promise<Blob> {
  const image = Object.assign(new Image(), {src: URL.createObjectURL(toSvg(root))});
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
