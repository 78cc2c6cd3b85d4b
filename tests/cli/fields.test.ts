import {readFileSync} from "node:fs";
import {join} from "node:path";
import {tableFromIPC} from "apache-arrow";
import {expect, test} from "vitest";
import {fieldsAt} from "../../src/lib/parzen/fields.js";
import {randomCloud} from "../lib/parzen/clouds.js";
import cases from "../reference/parzen-fields.json";
import {basinscope, json, scratch} from "./run.js";

const csv = (rows) => `${rows.map((row) => row.join(",")).join("\n")}\n`;

function files(contents) {
  const folder = scratch(contents);
  return (name) => join(folder, name);
}

test.each(cases)("--at gives the reference's fields at σ = $sigma", (reference) => {
  const names = [..."abcde"].slice(0, reference.at[0].length);
  const points = reference.points.map((point, i) => [...point, reference.weights[i]]);
  const path = files({"points.csv": csv([[...names, "w"], ...points]), "at.csv": csv([names, ...reference.at])});
  const flags = ["--sigma", `${reference.sigma}`, "--columns", `${names}`, "--weight", "w"];
  const rows = json("fields", path("points.csv"), "--at", path("at.csv"), ...flags);
  expect(rows).toHaveLength(reference.at.length);
  rows.forEach((row, i) => {
    expect(row.V / reference.V[i]).toBeCloseTo(1, 9);
    expect(row.D).toEqual(reference.D[i].map((value) => expect.closeTo(value, 7)));
  });
});

test("a grid has x, y and every field at each scale, and CSV splits the vectors", () => {
  const args = ["fields", files({"p.csv": "x,y\n0,0\n20,40\n"})("p.csv"), "--grid", "2", "--sigma", "1:100:3"];
  const rows = json(...args);
  expect(rows.map(({sigma}) => sigma)).toEqual([1, 10, 100].flatMap((sigma) => Array(4).fill(sigma)));
  expect(rows[0]).toMatchObject({x: 4.5, y: 9, logPsi: -50.625, V: 50.625, D: [4.5, 9]});
  expect(basinscope(...args, "--fields", "V,D", "--format", "csv").stdout).toMatch(
    /^sigma,x,y,V,D_x,D_y\n1,4.5,9,50.625,4.5,9\n/
  );
});

test("a large sweep goes into an Arrow file, the same for any number of workers", () => {
  const cloud = randomCloud(1, 500);
  const points = Array.from({length: 500}, (_, i) => cloud.coordinates.subarray(2 * i, 2 * i + 2));
  const path = files({"p.csv": csv([["x", "y"], ...points])});
  const [one, two] = ["1", "2"].map((jobs) => {
    const flags = ["--grid", "512", "--sigma", "0.02:0.3:9", "--jobs", jobs, "--out", path("f.arrow")];
    expect(basinscope("fields", path("p.csv"), ...flags).status).toBe(0);
    return readFileSync(path("f.arrow"));
  });
  expect(one.equals(two)).toBe(true);
  expect(one.length).toBeLessThan(12.1 * 9 * 512 ** 2);
  const table = tableFromIPC(one);
  expect(table.numRows).toBe(9 * 512);
  expect(JSON.parse(table.schema.metadata.get("provenance")).command).toContain("--sigma 0.02:0.3:9");
  const {sigma, y, xLast, V} = table.get(8 * 512 + 100);
  expect(V.get(511)).toBeCloseTo(fieldsAt(cloud, Float64Array.of(xLast, y), sigma).V[0], 4);
});

test("each sample is evaluated at its own rows, and one with no weight is reported", () => {
  const path = files({"p.csv": "sample,x,y,w\na,0,0,1\nb,5,5,2\nc,1,1,0\n"});
  const flags = ["--at", path("p.csv"), "--sigma", "1", "--weight", "w", "--sample", "sample", "--format", "json"];
  const {stdout, stderr} = basinscope("fields", path("p.csv"), ...flags);
  expect(JSON.parse(stdout)).toMatchObject([
    {sample: "a", row: 0, logPsi: 0},
    {sample: "b", row: 1, logPsi: Math.log(2)}
  ]);
  expect(stderr).toMatch(/"c" is left out: every weight is 0/);
});

test("locations on the sky go through the sample's projection", () => {
  const path = files({"p.csv": "ra,dec\n359.5,0\n0.5,0\n", "at.csv": "ra,dec\n0,0\n"});
  const [{V, dec}] = json("fields", path("p.csv"), "--at", path("at.csv"), "--sigma", "0.5");
  expect(V).toBeCloseTo(0.5, 4);
  expect(dec).toBeCloseTo(0, 9);
});

test.each([
  [["--sigma", "1"], /give --grid N, or --at FILE/],
  [["--grid", "100000"], /at most 4096 a side/],
  [["--grid", "4096", "--sigma", "1:2:1000"], /rows of output, over the limit/],
  [["--grid", "4", "--sigma", "0"], /above 0/],
  [["--grid", "4", "--fields", "psi"], /no field "psi"/]
])("%j gets one message and no output", (flags, message) => {
  const {status, stdout, stderr} = basinscope("fields", "data/cells", ...flags);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
});
