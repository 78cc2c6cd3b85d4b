import {readdirSync, readFileSync} from "node:fs";
import {join} from "node:path";
import {expect, test} from "vitest";
import {listDatasets, loadDataset} from "../../src/cli/datasets.js";
import {read, typesOf} from "../lib/tables/text.js";
import {basinscope, scratch} from "./run.js";

const cells = "Image,Owner,CD3,Centroid X px,Centroid Y px\n007,SECRET,1,1.5,2\n007,SECRET,0,3,4\n012,SECRET,1,5,6\n";

function add(files, ...args) {
  const folder = scratch(files);
  const data = join(folder, "data");
  const run = () => basinscope("add", ...args.map((arg) => (arg in files ? join(folder, arg) : arg)), "--into", data);
  return {data, run, ...run()};
}

test("the folder reads back as the same dataset, and holds nothing that is unused", async () => {
  const samples = "image,arm,patient,name\n012,b,p2,SECRET\n007,a,p1,SECRET\n999,a,SECRET,SECRET\n";
  const flags = ["--phenotype", "-ve=CD3 < 0.5", "--samples", "s.csv", "--group", "arm", "--sigma", "2"];
  const {data, run, status} = add({"My cells.csv": cells, "s.csv": samples}, "My cells.csv", ...flags);
  expect(status).toBe(0);
  const [entry] = listDatasets(data);
  for (const file of entry.files) expect(readFileSync(file, "utf8")).not.toContain("SECRET");
  const {id, manifest, dataset, sampleTable} = await loadDataset(entry);
  expect({id, ...manifest}).toMatchObject({
    id: "My-cells",
    title: "My cells",
    units: "px",
    yDown: true,
    window: "tissue",
    analysis: {sigma: 2}
  });
  expect(dataset.samples.map((sample) => [sample.id, [...sample.coordinates], typesOf(sample)])).toEqual([
    ["007", [1.5, 2, 3, 4], ["other", "-ve"]],
    ["012", [5, 6], ["other"]]
  ]);
  expect(sampleTable.rows).toEqual([
    {image: "012", arm: "b", patient: "p2"},
    {image: "007", arm: "a", patient: "p1"}
  ]);
  expect(run().stderr).toMatch("exists already");
});

test("sky coordinates keep every digit", async () => {
  const text = "RA,Dec\n359.123456789,10\n1,12.5\n";
  const {data} = add({"sky.csv": text}, "sky.csv", "--window", "350,0,10,20");
  const {dataset} = await loadDataset(listDatasets(data)[0]);
  expect(dataset.samples).toEqual((await read(text, {window: [350, 0, 10, 20]}, "sky.csv")).samples);
});

test.each([
  [["--window", "4,4,0,0"], /no rectangle/],
  [["--of", "T"], /no types, so "T"/]
])("%j leaves nothing behind", (flags, message) => {
  const {data, status, stderr} = add({"c.csv": cells}, "c.csv", ...flags);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(readdirSync(join(data, ".."))).toEqual(["c.csv"]);
});
