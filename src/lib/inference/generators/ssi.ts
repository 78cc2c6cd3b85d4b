import {sum} from "d3-array";
import {polygonLength} from "d3-polygon";
import type {Points} from "../../cloud.js";
import {InputError} from "../../errors.js";
import type {Window} from "../../geometry/types.js";
import {windowArea} from "../../geometry/window.js";
import type {Random} from "../../random.js";
import {crowd} from "./crowd.js";
import {allocatePoints, checkParameter, type Draw, type Region, regionWindow, uniformDraw} from "./region.js";

/** The share of the plane that discs placed one by one cover when no more will fit. */
const JAMMING = 0.547;

/** Tries allowed for each point. It packs to a cover of about 0.53. */
const PATIENCE = 512;

/** The hard-core distance at which n discs cover the share `cover` of `area`. */
export function hardCoreFor(cover: number, n: number, area: number): number {
  return Math.sqrt((4 * cover * area) / (Math.PI * n));
}

function cannotPack(window: Window, n: number, distance: number, placed?: number): InputError {
  const area = windowArea(window);
  const cover = (n * Math.PI * distance ** 2) / 4 / area;
  const short = (value: number) => Number(value.toPrecision(3));
  return new InputError(
    `SSI cannot place ${n} points ${short(distance)} apart${placed === undefined ? "" : ` (it stalled at ${placed})`}: ` +
      `their discs would cover ${Math.round(100 * cover)}% of the window, and placing discs one by one jams near 55%. ` +
      `Use fewer points or a hard-core distance below ${short(hardCoreFor(Math.min(0.5, 0.9 * cover), n, area))}.`
  );
}

/** Starts from the `held` points, and keeps each draw that lies at least `distance` from all so far, until there are n. */
export function inhibitedDraws(
  window: Window,
  draw: Draw,
  n: number,
  distance: number,
  random: Random,
  held: Points = new Float64Array(0)
): Points {
  checkParameter("hard-core distance", distance);
  const points = allocatePoints(n);
  // A disc may stick out of the window, which in a thin or scattered one adds much room.
  const disc = (Math.PI * distance ** 2) / 4;
  const perimeter = sum(window.polygons.flat(), (ring) => polygonLength(ring as [number, number][]));
  const room = windowArea(window) + (perimeter * distance) / 2 + window.polygons.length * disc;
  if (n * disc > room * (JAMMING + 1 / Math.sqrt(n))) throw cannotPack(window, n, distance);

  const {add, near} = crowd(points, distance, window);
  const budget = PATIENCE * (n + 200);
  let placed = 0;
  points.set(held);
  while (placed < held.length / 2) add(placed++);
  for (let tries = 0, limit = 2 * (n + 200); ; limit *= 2) {
    const before = placed;
    for (; tries < limit && placed < n; tries++) {
      draw(random, points, 2 * placed);
      if (!near(points[2 * placed], points[2 * placed + 1])) add(placed++);
    }
    if (placed === n) return points;
    // Each doubling of the tries gains about 1/√2 of what the one before gained (Feder's law), so the end can be foreseen.
    const gain = placed - before;
    const hope = 3 * gain * (1 - 0.75 ** Math.log2(budget / limit)) + 5 * Math.sqrt(gain) + 5;
    if (limit >= budget || placed + hope < n) throw cannotPack(window, n, distance, placed);
  }
}

/**
 * Simple sequential inhibition: n uniform points, each kept only when it lies at least `distance` from those before it.
 * `distance` is the paper's 2r, in the window's units. O(n), with a factor that grows as the discs' cover nears 0.547. An
 * impossible request throws an `InputError` at once, and a borderline one as soon as its progress shows that it will jam.
 */
export function ssi(region: Region, n: number, {distance}: {distance: number}, random: Random): Points {
  const window = regionWindow(region);
  return inhibitedDraws(window, uniformDraw(window), n, distance, random);
}
