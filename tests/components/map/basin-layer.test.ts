import {expect, test} from "vitest";
import {nearestPoint, nearestSites} from "../../../components/map/basin-layer.js";
import {makeView} from "../../../components/map/view.js";
import {thomas} from "../../../src/lib/inference/generators/index.js";
import {stream} from "../../../src/lib/random.js";

const frame = {bounds: [0, 0, 1, 1], width: 120, height: 100, inset: 0, yDown: false, xReversed: false};

test.each([
  {k: 1, x: 0, y: 0},
  {k: 2, x: -50, y: -70}
])("each pixel of a crowded map gets its nearest site, or one that shares a pixel with it (zoom $k)", (zoom) => {
  const sites = thomas(frame.bounds, 1500, {clusterSize: 30, sigma: 0.04}, stream(1, "map"));
  const view = makeView(frame, zoom);
  const excess = Array.from(nearestSites(sites, view), (site, pixel) => {
    const [x, y] = view.invert((pixel % 120) + 0.5, Math.floor(pixel / 120) + 0.5);
    const distance = (i) => view.scale * Math.hypot(sites[2 * i] - x, sites[2 * i + 1] - y);
    return distance(site) - distance(nearestPoint(sites, x, y));
  });
  // Of two sites in one pixel only one is kept, and they may be its diagonal apart.
  expect(Math.max(...excess)).toBeLessThan(Math.SQRT2);
  expect(excess.filter((more) => more === 0).length / excess.length).toBeGreaterThan(0.9);
});

test("a view has equal axes, and turns them over when asked", () => {
  const view = makeView({...frame, yDown: true, xReversed: true}, {k: 1, x: 0, y: 0});
  expect([view.x(0), view.x(1), view.y(0), view.y(1)]).toEqual([110, 10, 0, 100]);
});
