import {existsSync, readFileSync} from "node:fs";
import {join} from "node:path";
import {decode, encode} from "fast-png";
import {expect, test} from "vitest";
import {basinscope, scratch} from "./run.js";

const edge = Array.from({length: 16}, (_, i) => +(i >= 8));
const size = {width: 16, height: 1};
const palette = [
  [0, 0, 40],
  [250, 250, 0]
];

test.each([
  ["16-bit grey", {channels: 1, depth: 16, data: Uint16Array.from(edge, (v) => 900 + 50_000 * v)}],
  ["1-bit grey", {channels: 1, depth: 1, data: Uint8Array.of(0, 255)}],
  ["a palette", {channels: 1, palette, data: Uint8Array.from(edge)}],
  ["transparency", {channels: 4, data: Uint8Array.from(edge.flatMap((v) => [0, 0, 0, 255 * (1 - v)]))}]
])("an edge in %s gives the same line", (_, image) => {
  const folder = scratch({"in.png": encode({...size, ...image})});
  expect(basinscope("filter", join(folder, "in.png"), "--out", join(folder, "out.png")).stderr).toBe("");
  const {data} = decode(readFileSync(join(folder, "out.png")));
  expect([...data.keys()].filter((i) => data[i] === 0)).toEqual([4, 5, 6, 7]);
});

test.each([
  ["text", Buffer.from("x,y\n1,2\n"), /is not a PNG image/],
  ["half an image", readFileSync("data/_images/camera.png").subarray(0, 5000), /cannot be read as a PNG/]
])("%s is refused", (_, bytes, message) => {
  const folder = scratch({"in.png": bytes});
  const {status, stderr} = basinscope("filter", join(folder, "in.png"), "--out", join(folder, "out.png"));
  expect([status, existsSync(join(folder, "out.png"))]).toEqual([1, false]);
  expect(stderr).toMatch(message);
});
