import {csvParse} from "d3-dsv";
import {expect, test} from "vitest";
import {joinDesign} from "../../../src/lib/cohort/design.js";

function join(ids, csv, columns = {group: "group"}) {
  const rows = csvParse(csv);
  const samples = ids.map((id) => (typeof id === "string" ? {sample: id} : id));
  return joinDesign(samples, {file: "samples.csv", columns: rows.columns, rows}, columns);
}

test("ids join as text, and the unmatched are listed both ways", () => {
  const design = join(["007", "8", "9"], "sample,group\n7,a\n8,a\n9,b");
  expect(design.unmatched).toEqual({data: ["007"], table: ["7"]});
  expect(design.members).toEqual([null, {group: "a", patient: "8", row: 1}, {group: "b", patient: "9", row: 2}]);
});

test.each(["patient", "Patient ID", "subject_id", "Donor"])("a column named %s is used unasked", (name) => {
  const design = join(["1", "2", "3"], `${name},image,Group\n1,1,a\n1,2,a\n2,3,b`);
  expect(design.columns).toEqual({id: "image", group: "Group", patient: name});
  expect(design.members.map(({patient}) => patient)).toEqual(["1", "1", "2"]);
});

test("a sample is found without its image ending, or by its file's name", () => {
  const design = join(["one.ome.tiff", {sample: "Scan 1", file: "two.tsv"}], "slide,group\none,a\ntwo,b");
  expect(design.unmatched).toEqual({data: [], table: []});
});

test("a blank group or patient keeps the sample out, and says so", () => {
  const design = join(["1", "2", "3", "4"], "sample,patient,group\n1,p,a\n2,q,b\n3,r,NA\n4,,a");
  expect(design.unassigned).toEqual(["3", "4"]);
  expect(design.groups).toEqual(["a", "b"]);
});

test.each([
  ["sample,grp\n1,a\n2,b", /no column "group".*"grp"/],
  ["sample,group\n01,a\n02,b", /No sample is listed.*leading zeros/],
  ["sample,group\n1,a\n1,b\n2,b", /"1" twice/],
  ["sample,group\n1,a\n2,a", /2 to 50 groups/],
  ["sample,group\n1,CLR\n2,clr", /letter case/],
  ["sample,group,patient,patient_id\n1,a,p,p\n2,b,q,q", /--patient/]
])("%j is refused with its cause", (csv, message) => expect(() => join(["1", "2"], csv)).toThrow(message));
