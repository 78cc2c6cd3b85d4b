import fc from "fast-check";
import {expect, test} from "vitest";
import {fitProjection, project, unproject} from "../../../src/lib/geometry/projection.js";
import {resolveWindow, windowArea, windowContains} from "../../../src/lib/geometry/window.js";
import {points, read} from "../tables/text.js";

const RADIANS = Math.PI / 180;
const trueArea = ([x0, y0, x1, y1]) =>
  (((x1 - x0 + 360) % 360 || 360) * (Math.sin(y1 * RADIANS) - Math.sin(y0 * RADIANS))) / RADIANS;

test("the inverse gives back RA and Dec", () => {
  const degrees = (min, max) => fc.integer({min: min * 100, max: max * 100}).map((value) => value / 100 + 0.003);
  const angles = fc.array(fc.tuple(degrees(0, 359), degrees(-20, 85)), {minLength: 1});
  const property = fc.property(angles, fc.constantFrom("flat", "equal-area"), (pairs, kind) => {
    const given = Float64Array.from(pairs.flat());
    const projection = fitProjection(given, kind, "sky");
    unproject(projection, project(projection, given)).forEach((angle, k) => expect(angle).toBeCloseTo(given[k], 7));
  });
  fc.assert(property, {seed: 3});
});

test.each([
  [[130, 0, 230, 55], "170,20\n190,30"],
  [[350, 50, 20, 70], "355,55\n5,60"],
  [[0, 60, 360, 90], "0,70\n120,70\n240,70"],
  [[0, -80, 360, -60], "0,-70\n120,-70\n240,-70"]
])("the window %j keeps its area and its points", async (bounds, rows) => {
  const [{window, coordinates}] = (await read(`ra,dec\n${rows}`, {window: bounds})).samples;
  const region = resolveWindow(window, coordinates);
  expect(windowArea(region) / trueArea(bounds)).toBeCloseTo(1, 4);
  expect(windowContains(region)(coordinates[0], coordinates[1])).toBe(true);
});

test("flat degrees have no seam at RA 0, and are otherwise left as they are", async () => {
  expect(await points("RA,Dec\n359,1\n1,2", {projection: "flat"})).toEqual([-1, 1, 1, 2]);
  expect(await points("ra,dec\n130.1,1\n229.7,2", {projection: "flat"})).toEqual([130.1, 1, 229.7, 2]);
  expect(await points("lon,lat\n179,1\n-179,2", {projection: "flat"})).toEqual([179, 1, 181, 2]);
});

test("at 60° north, a degree of longitude is half of one of latitude", async () => {
  const [x0, y0, x1, y1, x2, y2] = await points("latitude,longitude\n60,10\n60,10.01\n60.01,10");
  expect(Math.hypot(x1 - x0, y1 - y0)).toBeCloseTo(0.556, 3);
  expect(Math.hypot(x2 - x0, y2 - y0)).toBeCloseTo(1.112, 3);
  expect([x1 > x0, y2 > y0]).toEqual([true, true]);
});

test("metres under the names of angles are refused", async () => {
  await expect(read("lon,lat\n582518,676886")).rejects.toThrow("--projection none");
});
