import {Delaunay} from "d3-delaunay";
import type {Points} from "../../src/lib/cloud.js";
import type {Window} from "../../src/lib/geometry/types.js";
import type {ColourScale} from "../core/colour.js";
import {trace} from "./layers.js";
import {pixelCanvas} from "./pixels.js";
import type {Layer, View} from "./view.js";

/** Basins are drawn as polygons while no more than these are in sight, and near enough to shape those that are. */
const MOST_POLYGONS = 4500;
const MOST_TRIANGULATED = 6000;

/** The site nearest to a location, or −1 if there is none. O(n), which is a few milliseconds for a million. */
export function nearestPoint(sites: Points, x: number, y: number): number {
  let [nearest, least] = [-1, Infinity];
  for (let k = 0; k < sites.length; k += 2) {
    const dx = sites[k] - x;
    const dy = sites[k + 1] - y;
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    nearest = k / 2;
  }
  return nearest;
}

/** The sites whose basins may be in sight, if they are few enough for polygons. */
function fewSites(sites: Points, {bounds: [x0, y0, x1, y1]}: View): {near: number[]; seen: number} | undefined {
  let seen = 0;
  for (let k = 0; k < sites.length; k += 2) {
    if (sites[k] > x0 && sites[k] < x1 && sites[k + 1] > y0 && sites[k + 1] < y1 && ++seen > MOST_POLYGONS) return;
  }
  // No place in sight is further from its site than from the site nearest the middle, so no site beyond this counts.
  const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
  const middle = 2 * nearestPoint(sites, x, y);
  const reach = (Math.hypot(sites[middle] - x, sites[middle + 1] - y) + Math.hypot(x1 - x0, y1 - y0)) ** 2;
  const near: number[] = [];
  for (let k = 0; k < sites.length; k += 2) {
    if ((sites[k] - x) ** 2 + (sites[k + 1] - y) ** 2 <= reach && near.push(k / 2) > MOST_TRIANGULATED) return;
  }
  return {near, seen};
}

/** For each pixel, the nearest site found so far, and the offset to it as x, y. */
interface Claims {
  owner: Int32Array;
  offsets: Float32Array;
}

/** Each site claims the pixel nearest to it, unless a nearer site has. */
function claimPixels(sites: Points, {kx, ky, tx, ty, width, height}: View, {owner, offsets}: Claims): void {
  for (let k = 0; k < sites.length; k += 2) {
    const x = kx * sites[k] + tx;
    const y = ky * sites[k + 1] + ty;
    const column = x < 0 ? 0 : x >= width ? width - 1 : x | 0;
    const row = y < 0 ? 0 : y >= height ? height - 1 : y | 0;
    const at = (row * width + column) << 1;
    const dx = x - column - 0.5;
    const dy = y - row - 0.5;
    if (!(dx * dx + dy * dy < offsets[at] * offsets[at] + offsets[at + 1] * offsets[at + 1])) continue;
    owner[at >> 1] = k >> 1;
    offsets[at] = dx;
    offsets[at + 1] = dy;
  }
}

/** Each of `count` pixels, `step` apart from `first`, tries the site of the one `across` columns and `down` rows before it. */
function passOn(
  {owner, offsets}: Claims,
  first: number,
  count: number,
  step: number,
  across: number,
  down: number,
  width: number
): void {
  const back = down * width + across;
  for (let pixel = first, left = count; left > 0; left--, pixel += step) {
    const at = pixel << 1;
    const from = (pixel - back) << 1;
    const dx = offsets[from] - across;
    const dy = offsets[from + 1] - down;
    if (!(dx * dx + dy * dy < offsets[at] * offsets[at] + offsets[at + 1] * offsets[at + 1])) continue;
    owner[pixel] = owner[pixel - back];
    offsets[at] = dx;
    offsets[at + 1] = dy;
  }
}

/** The site nearest to each pixel, by Danielsson's two sweeps, in which a pixel tries the sites of its neighbours. */
export function nearestSites(sites: Points, view: View): Int32Array {
  const {width, height} = view;
  const claims = {
    owner: new Int32Array(width * height).fill(-1),
    offsets: new Float32Array(2 * width * height).fill(Infinity)
  };
  claimPixels(sites, view, claims);
  for (const down of [1, -1]) {
    for (let step = 0, row = down > 0 ? 0 : height - 1; step < height; step++, row += down) {
      if (step > 0) passOn(claims, row * width, width, 1, 0, down, width);
      passOn(claims, row * width + 1, width - 1, 1, 1, 0, width);
      passOn(claims, (row + 1) * width - 2, width - 1, -1, -1, 0, width);
    }
  }
  return claims.owner;
}

/**
 * Draws the Voronoi cells of distinct `sites`, cut to a window and coloured by `values`. Few cells are exact polygons;
 * many are found pixel by pixel, so the time hardly grows with their number.
 */
export function basinLayer(sites: Points, region: Window, values: ArrayLike<number>, colour: ColourScale): Layer {
  let pixelOf: Uint32Array | undefined;
  return (context, view) => {
    if (sites.length === 0) return;
    trace(context, view, region.polygons.flat());
    context.clip("evenodd");
    const few = fewSites(sites, view);
    if (!few) {
      const owner = nearestSites(sites, view);
      const known = (pixelOf ??= new Uint32Array(sites.length / 2));
      const image = pixelCanvas(view.width, view.height, (pixels) => {
        for (let p = 0; p < pixels.length; p++) pixels[p] = known[owner[p]] ||= colour.pixel(values[owner[p]]);
      });
      return context.drawImage(image, 0, 0);
    }
    const cells = Delaunay.from(
      few.near,
      (i) => view.x(sites[2 * i]),
      (i) => view.y(sites[2 * i + 1])
    ).voronoi([-2, -2, view.width + 2, view.height + 2]);
    few.near.forEach((site, k) => {
      context.beginPath();
      cells.renderCell(k, context);
      context.fillStyle = colour(values[site]);
      context.fill();
    });
    if (few.seen > 1200) return;
    context.beginPath();
    cells.render(context);
    Object.assign(context, {strokeStyle: view.theme.paper, lineWidth: 0.6, globalAlpha: 0.7}).stroke();
  };
}
