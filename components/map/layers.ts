import {contours} from "d3-contour";
import {cloudBounds} from "../../src/lib/cloud.js";
import type {Bounds, Window} from "../../src/lib/geometry/types.js";
import {type ColourScale, toPixel} from "../core/colour.js";
import {pixelCanvas} from "./pixels.js";
import type {Layer, View} from "./view.js";

/** Above this many points in sight, they are set as pixels. Drawing each as a disc would hold up the page. */
const MOST_DISCS = 6000;

/** Values at the centres of a grid's pixels, row by row from the least y. */
interface Raster {
  bounds: Bounds;
  width: number;
  height: number;
}

/** Bounds around interleaved points, with `margin` of their longer side to spare. */
export function boundsAround(points: ArrayLike<number>, margin = 0.04): Bounds {
  if (points.length === 0) return [0, 0, 1, 1];
  const coordinates = points instanceof Float64Array ? points : Float64Array.from(points);
  const {min, max} = cloudBounds({coordinates, dimension: 2});
  const pad = margin * Math.max(max[0] - min[0], max[1] - min[1]) || (min[0] < max[0] && min[1] < max[1] ? 0 : 1);
  return [min[0] - pad, min[1] - pad, max[0] + pad, max[1] + pad];
}

/** Adds rings or lines of [x, y] to the context's path. */
export function trace(context: CanvasRenderingContext2D, view: View, lines: Iterable<number[][]>): void {
  for (const line of lines) {
    line.forEach(([x, y], i) => (i ? context.lineTo(view.x(x), view.y(y)) : context.moveTo(view.x(x), view.y(y))));
  }
}

export interface PointOptions {
  /** In pixels. By default it suits the number in sight. */
  radius?: number;
  /** One colour, or a scale for `values`. By default the text's. */
  colour?: string | ColourScale;
  values?: ArrayLike<number>;
  opacity?: number;
  /** The colour of a ring around each point. */
  outline?: string;
}

/** Draws interleaved points. A million take a few milliseconds. */
export function pointLayer(points: ArrayLike<number>, options: PointOptions = {}): Layer {
  const {values = [], opacity = 1, outline} = options;
  const n = points.length / 2;
  let pixelOf: Uint32Array | undefined;
  return (context, {kx, ky, tx, ty, width, height, theme}) => {
    const {colour = theme.ink} = options;
    const seen: number[] = [];
    let count = 0;
    for (let i = 0; i < n; i++) {
      const x = kx * points[2 * i] + tx;
      const y = ky * points[2 * i + 1] + ty;
      if (x > -8 && x < width + 8 && y > -8 && y < height + 8 && count++ < MOST_DISCS) seen.push(i);
    }
    const radius = options.radius ?? Math.max(0.5, Math.min(3.5, 0.16 * Math.sqrt((width * height) / count)));
    context.globalAlpha = opacity;
    if (count <= MOST_DISCS) {
      if (outline) context.strokeStyle = outline;
      if (typeof colour === "string") context.fillStyle = colour;
      for (const i of seen) {
        if (typeof colour !== "string") context.fillStyle = colour(values[i]);
        context.beginPath();
        context.arc(kx * points[2 * i] + tx, ky * points[2 * i + 1] + ty, radius, 0, 2 * Math.PI);
        context.fill();
        if (outline) context.stroke();
      }
      return;
    }
    if (typeof colour !== "string" && !pixelOf) {
      pixelOf = new Uint32Array(n);
      for (let i = 0; i < n; i++) pixelOf[i] = colour.pixel(values[i]);
    }
    const plain = typeof colour === "string" ? toPixel(colour) : 0;
    const {width: w, height: h} = context.canvas;
    const ratio = w / width;
    const side = Math.max(1, Math.round(1.8 * radius * ratio));
    const image = pixelCanvas(w, h, (pixels) => {
      for (let i = 0; i < n; i++) {
        const x = (kx * points[2 * i] + tx) * ratio - (side - 1) / 2;
        const y = (ky * points[2 * i + 1] + ty) * ratio - (side - 1) / 2;
        if (!(x >= 0 && x <= w - side && y >= 0 && y <= h - side)) continue;
        const pixel = pixelOf ? pixelOf[i] : plain;
        for (let row = 0, k = (y | 0) * w + (x | 0); row < side; row++, k += w) {
          for (let column = 0; column < side; column++) pixels[k + column] = pixel;
        }
      }
    });
    context.drawImage(image, 0, 0, width, height);
  };
}

/** Draws a field. With `smooth` off, its pixels stay square. */
export function rasterLayer(grid: Raster, values: ArrayLike<number>, colour: ColourScale, {smooth = true} = {}): Layer {
  const image = pixelCanvas(grid.width, grid.height, (pixels) => {
    for (let k = 0; k < pixels.length; k++) pixels[k] = colour.pixel(values[k]);
  });
  const [x0, y0, x1, y1] = grid.bounds;
  return (context, view) => {
    context.imageSmoothingEnabled = smooth;
    context.transform(view.kx * (x1 - x0), 0, 0, view.ky * (y1 - y0), view.x(x0), view.y(y0));
    context.drawImage(image, 0, 0, 1, 1);
  };
}

export interface LineOptions {
  /** By default the text's. */
  colour?: string;
  width?: number;
  opacity?: number;
  dash?: number[];
  /** Fills the lines as rings, by the even-odd rule. */
  fill?: string;
}

/** Draws lines of [x, y]. */
export function lineLayer(lines: number[][][], {colour, width = 1, opacity = 1, dash, fill}: LineOptions = {}): Layer {
  return (context, view) => {
    Object.assign(context, {strokeStyle: colour ?? view.theme.ink, lineWidth: width, lineJoin: "round"});
    context.globalAlpha = opacity;
    context.setLineDash(dash ?? []);
    trace(context, view, lines);
    if (fill) Object.assign(context, {fillStyle: fill}).fill("evenodd");
    if (width > 0) context.stroke();
  };
}

/** Draws a window's outline. */
export function windowLayer({polygons}: Pick<Window, "polygons">, options?: LineOptions): Layer {
  return lineLayer(polygons.flat(), options);
}

/** Draws a field's level curves: at the given levels, or at about that many round ones. */
export function contourLayer(
  {bounds: [x0, y0, x1, y1], width, height}: Raster,
  values: ArrayLike<number>,
  {levels = 10, ...options}: LineOptions & {levels?: number | number[]} = {}
): Layer {
  const lines: number[][][] = [];
  const generator = contours().size([width, height]).thresholds(levels);
  for (const ring of generator(values as number[]).flatMap(({coordinates}) => coordinates.flat())) {
    // A level that leaves the grid is closed along the border, and that part is no curve of the field.
    lines.push([]);
    for (const [i, j] of ring) {
      if (i < 0.5 || j < 0.5 || i > width - 0.5 || j > height - 0.5) lines.push([]);
      else lines.at(-1)!.push([x0 + (i / width) * (x1 - x0), y0 + (j / height) * (y1 - y0)]);
    }
  }
  return lineLayer(lines, options);
}
