import {readFileSync} from "node:fs";
import {from} from "arquero";
import {autoType, csvParse} from "d3-dsv";
import {expect, test} from "vitest";
import * as api from "../../../src/lib/index.js";
import {json, scratch} from "../../cli/run.js";

const read = (path, convert) =>
  csvParse(readFileSync(new URL(`../../../data/${path}`, import.meta.url), "utf8"), convert);
const rows = [...read("redwood/points.csv", autoType)];
const forms = {
  pairs: rows.map(({x, y}) => [x, y]),
  columns: {x: Float64Array.from(rows, ({x}) => x), y: rows.map(({y}) => y)},
  arquero: from([...rows, {x: 9, y: 9}]).filter((d) => d.x < 9),
  flat: Float64Array.from(rows.flatMap(({x, y}) => [x, y])),
  dataset: api.fromTable(rows),
  sample: api.fromTable(rows).samples[0]
};

test.each(Object.entries(forms))("%s give what objects give", async (_, data) => {
  const window = [0, -1, 1, 0];
  expect(await api.stats(data, {window})).toEqual(await api.stats(rows, {window}));
  expect(api.basins(data, {window}).mu).toEqual(api.basins(rows, {window}).mu);
  expect(api.fields(data, {sigma: 0.1, at: [[0.5, -0.5]]})).toEqual(
    api.fields(rows, {sigma: 0.1, at: Float64Array.of(0.5, -0.5)})
  );
  expect((await api.cluster(data, {sigma: 0.1})).labels).toEqual((await api.cluster(rows, {sigma: 0.1})).labels);
});

test("the library agrees with the command line", async () => {
  const [{provenance: _, ...printed}] = json("stats", "data/redwood/points.csv", "--simulations", "19");
  expect(await api.stats(rows, {simulations: 19})).toEqual([{...printed, sample: "points"}]);
  const {recommended} = await api.sweep(rows);
  expect(recommended).toBe(json("cluster", "data/redwood/points.csv").sigma);
  const options = {group: "group", window: [0, 0, 1, 1], simulations: 9, sweep: false};
  const {comparisons} = await api.cohort(read("pyramidal/points.csv"), from(read("pyramidal/samples.csv")), options);
  expect(comparisons).toEqual(
    json("cohort", "data/pyramidal", "--simulations", "9", "--no-sweep", "--store", scratch()).comparisons
  );
});

test("grids hold the exact field at their pixels' centres", async () => {
  const {scales} = await api.fieldGrids(rows, {sigmas: [0.1], grid: {bounds: [0, -1, 1, 0], width: 2, height: 2}});
  expect(scales[0].V[1]).toBeCloseTo(api.fields(rows, {sigma: 0.1, at: [[0.75, -0.75]]}).V[0], 4);
});

test("samples are never pooled, and an option that cannot apply is refused", async () => {
  await expect(api.cluster(read("pyramidal/points.csv"))).rejects.toThrow(/samples "01", "02"/);
  await expect(api.stats(forms.dataset, {where: "x > 0.5"})).rejects.toThrow(/"where" cannot apply/);
  expect(() => api.fields(rows, {at: [[1]]})).toThrow(api.InputError);
});

test("the manual describes every public name", () => {
  const manual = readFileSync(new URL("../../../docs/api.md", import.meta.url), "utf8");
  const names = [...Object.keys(api), ...Object.keys(api.generate)];
  expect(names.filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});
