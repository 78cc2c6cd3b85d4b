import {expect, test} from "vitest";
import {read, typesOf} from "./text.js";

const text = `x,y,CD3,Cell: CD8 mean,type,id,live
0,0,0.9,0.9,T cell,007,TRUE
1,0,0.9,0.1,T cell,7,FALSE
2,0,0.1,0.9,Tumor,8,TRUE
3,0,,0.1,B,9,TRUE`;

test.each([
  ["CD3 > 0.5 and Cell: CD8 mean > 0.5", [0]],
  ["CD3 > 0.5 || `Cell: CD8 mean` >= .9", [0, 1, 2]],
  ["not CD3 > 0.5", [2]],
  ["NOT (x = 0 or x = 2) AND y == 0", [1, 3]],
  ["0 < x <= 2", [1, 2]],
  ["CD3 / 'Cell: CD8 mean' - 1 > -1e-3 * 2", [0, 1]],
  ['type == "T cell"', [0, 1]],
  ["type != T cell", [2, 3]],
  ["type in ['B', 'Tumor']", [2, 3]],
  ["type not in ('B', 'Tumor')", [0, 1]],
  ["id == 007", [0]],
  ["live and x > 0", [2, 3]],
  ["live == false", [1]],
  ["CD3 > 0.5 or x == 3", [0, 1, 3]]
])("where %s", async (where, rows) => {
  expect([...(await read(text, {where})).samples[0].rows]).toEqual(rows);
});

test.each([
  ["CD4 > 1", /no column "CD4".*"CD3"/],
  ["Cell CD8 mean > 1", /Did you mean "Cell: CD8 mean"/],
  ['type != "Tumour"', /no row has "Tumour".*Did you mean "Tumor"/],
  ["type > 1", /line 2: a rule needs a number/],
  ["x > 9", /no point left \(4 rows: left out by the filter/],
  ["x >", /cannot be read/],
  ["x > 0; y > 0", /not a comparison/],
  ["globalThis.hacked = true", /no column/],
  ["constructor('globalThis.hacked = 1')() > 0", /not a column/],
  ["x['constructor'] > 0", /not a column/],
  ["(".repeat(5000), /characters long/]
])("refuses %s", async (where, message) => {
  await expect(read(text, {where})).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(message)
  });
  expect(globalThis.hacked).toBeUndefined();
});

test("the first phenotype that holds wins, and a missing marker decides nothing", async () => {
  const {samples} = await read(text, {phenotypes: {"CD8 T": "CD3 > 0.5 and Cell: CD8 mean > 0.5", T: "CD3 > 0.5"}});
  expect(typesOf(samples[0])).toEqual(["CD8 T", "T", "other", "unclassified"]);
});

test("a filter on SkyServer's z says when it is a magnitude", async () => {
  const sky = "#Table1\nobjid,ra,dec,u,g,r,i,z,redshift\n1237648704577142822,183,0,19,17,16,15,15,0.47";
  await expect(read(sky, {where: "z < 0.5"})).rejects.toThrow('"z" is a magnitude. The redshift is "redshift"');
  expect((await read(sky, {where: "redshift < 0.5"})).reading.format).toBe("SDSS SkyServer");
});
