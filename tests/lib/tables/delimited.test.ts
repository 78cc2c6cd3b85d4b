import {gzipSync} from "node:zlib";
import {csvFormatRows} from "d3-dsv";
import fc from "fast-check";
import {expect, test} from "vitest";
import {memorySource} from "../../../src/lib/tables/memory-source.js";
import {readDataset, readTable} from "../../../src/lib/tables/read.js";
import {points, read, typesOf} from "./text.js";

test.each(
  Object.entries({
    "Windows line ends and a byte-order mark": "\ufeffx,y\r\n1,2\r\n3,4\r\n",
    "old Mac line ends": "x,y\r1,2\r3,4",
    "mixed line ends in quotes": '"x","y"\r\n"1","2"\n"3","4"\r\n',
    "padding and capitals": " X , Y \n 1 , 2 \n\n  \n3, 4\n,\n",
    "a title and details above": "Plot 7\nDate,2024\n\nx,y\n1,2\n3,4\n",
    "a separator line": "sep=;\nx;y\n1;2\n3;4\n",
    "a commented header and spaces": "# made by hand, today\n# x   y\n  1  2\n  3\t4\n",
    "R's row names": '"x" "y"\n"a" 1 2\n"b" 3 4\n',
    "R's row names and commas": '"x","y"\n"1",1,2\n"2",3,4\n',
    "empty last fields left off": "x,y,note\n1,2\n3,4\n",
    "an index column": ",x,y\n0,1,2\n1,3,4\n",
    "no header": "1,2\n3,4\n",
    "a trailing separator": "x,y\n1,2,\n3,4,\n",
    "a row of units": "x,y\n(mm),(mm)\n1,2\n3,4\n",
    "a row of totals": "name,x,y\na,1,2\nb,3,4\nTotal,4,6\n",
    "a code fence": "```\nx,y\n1,2\n3,4\n```\n"
  })
)("reads a table with %s", async (_, text) => {
  expect(await points(text)).toEqual([1, 2, 3, 4]);
});

test.each([
  ["", /t\.csv is empty/],
  ["x,y\n", /no rows of data/],
  ["x,z\n1,2\n", /no column "y"/],
  ["x,y\n1,2\n3,abc\n", /line 3: "abc" in the column "y"/],
  ["x,y\n1,2\nNaN,4\n", /line 3: "NaN"/],
  ["x,y\n1,2\n1e999,4\n", /line 3: "1e999"/],
  ["x,y\n1,2\n3,5,4,5\n7,8\n", /line 3: the header has 2 fields and this row has 4/],
  ["x,y\n1,5,2,5\n3,5,4,5\n", /line 2: the header has 2 fields/],
  ["x,y,type\n1,2,a\n3,4,b\n5,6", /line 4: the header has 3 fields/],
  ['x,y,type\n1,2,"a\nb"\n3,4,"c\n5,6,d\n', /line 4: a quote is left open/],
  ["id,x,y,area\n1,1,2,9\n2,4,9\n3,5,6,9\n", /line 3: the header has 4 fields/],
  ["name,x,y\n#1,1,2\n#2,abc,4", /line 3: "abc"/],
  ["x,y,x\n1,2,3\n", /2 columns called "x"/],
  ["x,y\n1,2\nx,y\n3,4\n", /line 3: "x"/],
  [Buffer.from("\ufeffx,y\n1,2\n", "utf16le"), /UTF-16/],
  [Buffer.from("x,y,type\n1,2,é\n", "latin1"), /line 2.*not UTF-8/],
  [gzipSync("x,y\n" + "1,2\n".repeat(99)).subarray(0, 30), /cannot be read as gzip/]
])("refuses %j", async (contents, message) => {
  await expect(read(contents)).rejects.toMatchObject({name: "InputError", message: expect.stringMatching(message)});
});

test("gaps are dropped and counted, and rows keep their numbers", async () => {
  const {reading, samples} = await read("x,y\n1,2\nNA,3\n4,\nbad,5\n6,7\n", {skipInvalid: true});
  expect([...samples[0].rows]).toEqual([0, 4]);
  expect(reading.rows).toBe(5);
  expect(reading.dropped).toEqual([
    {reason: 'no value in "x"', count: 1},
    {reason: 'no value in "y"', count: 1},
    {reason: 'no valid number in "x"', count: 1}
  ]);
});

test("a class that happens to be called Max is kept", async () => {
  expect(typesOf((await read("x,y,type\n1,2,Max\n3,4,Rex\n5,6,Max\n")).samples[0])).toEqual(["Max", "Rex", "Max"]);
});

test("any labels come back whole, however the bytes are cut up", async () => {
  const label = fc.string({unit: fc.constantFrom(...'ab,"\né膊'), maxLength: 5}).map((text) => `<${text}>`);
  const number = fc.double({min: -1e9, max: 1e9, noNaN: true}).map((value) => value + 0);
  const rows = fc.array(fc.tuple(number, number, fc.oneof(label, fc.constant("plain"))), {minLength: 1});
  const property = fc.asyncProperty(rows, fc.integer({min: 3, max: 90}), async (rows, size) => {
    const bytes = Buffer.from(csvFormatRows([["x", "y", "type"], ...rows]));
    const pieces = Array.from({length: Math.ceil(bytes.length / size)}, (_, k) =>
      bytes.subarray(k * size, (k + 1) * size)
    );
    const source = Object.assign(memorySource("t.csv", bytes), {stream: () => ReadableStream.from(pieces)});
    const [sample] = (await readDataset(source)).samples;
    expect([...sample.coordinates]).toEqual(rows.flatMap(([x, y]) => [x, y]));
    expect(typesOf(sample)).toEqual(rows.map((row) => row[2]));
  });
  await fc.assert(property, {seed: 2, numRuns: 60});
});

test("a long gzipped table keeps its line numbers, reports progress and can be cancelled", async () => {
  const text = `x,y\n${Array.from({length: 60000}, (_, i) => `${i},${i / 8}\n`).join("")}`;
  expect((await points(gzipSync(text))).slice(-2)).toEqual([59999, 59999 / 8]);
  await expect(read(`${text}1,"2"\n1,x\n`)).rejects.toThrow("line 60003");
  const controller = new AbortController();
  const watch = {signal: controller.signal, onProgress: () => controller.abort()};
  await expect(readDataset(memorySource("t.csv", text), {}, watch)).rejects.toMatchObject({name: "AbortError"});
});

test("a table of samples is all text", async () => {
  const id = "12345678901234567890123456789012345678";
  const {rows} = await readTable(memorySource("s.csv", `Cohort of 2024\n\nsample;group\n007; a \n${id};=1+1\n`));
  expect(rows).toEqual([
    {sample: "007", group: "a"},
    {sample: id, group: "=1+1"}
  ]);
});
