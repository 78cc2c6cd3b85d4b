import {expect, test} from "vitest";
import {census} from "../../../src/lib/tables/census.js";
import {read} from "./text.js";

test("points are counted by sample and type, whatever the labels are", async () => {
  const dataset = await read("sample,x,y,type\n007,1,1,sample\n007,2,2,d => 1\n7,3,3,d => 1\n7,4,4,d => 1");
  expect(census(dataset)).toEqual({
    types: ["d => 1", "sample"],
    rows: [
      {sample: "007", counts: [1, 1]},
      {sample: "7", counts: [2, 0]}
    ]
  });
});
