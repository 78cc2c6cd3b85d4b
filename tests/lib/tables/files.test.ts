import {readFileSync} from "node:fs";
import {tableFromArrays, tableToIPC} from "apache-arrow";
import {table} from "arquero";
import {parquetWriteBuffer} from "hyparquet-writer";
import {expect, test} from "vitest";
import writeWorkbook from "write-excel-file/node";
import {resolveWindow, windowArea} from "../../../src/lib/geometry/window.js";
import {fromTable} from "../../../src/lib/tables/adapter.js";
import {byId, points, read, typesOf} from "./text.js";

const columns = {sample: ["007", "007", "012"], x: [1, 3, 5], y: [2, 4, 6]};
const records = columns.x.map((x, i) => ({sample: columns.sample[i], x, y: columns.y[i]}));
const grid = [Object.keys(columns), ...records.map(Object.values)];
const expected = {"007": [1, 2, 3, 4], "012": [5, 6]};
const workbook = (sheets) => writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({sheet, data}))).toBuffer();
const feature = (type, coordinates, properties = {}) => ({type: "Feature", geometry: {type, coordinates}, properties});
const collection = (...features) => JSON.stringify({type: "FeatureCollection", features});
const square = (x, y, side) => [
  [x, y],
  [x + side, y],
  [x + side, y + side],
  [x, y + side],
  [x, y]
];
const areaOf = ({samples: [sample]}) => windowArea(resolveWindow(sample.window, sample.coordinates));

test.each(
  Object.entries({
    "JSON records": () => `\ufeff${JSON.stringify(records, null, 2)}`,
    "JSON columns": () => JSON.stringify(columns),
    "wrapped JSON": () => JSON.stringify({made: "today", data: records}),
    "pandas' JSON": () =>
      JSON.stringify(Object.fromEntries(Object.entries(columns).map(([name, cells]) => [name, {...cells}]))),
    "pandas' split JSON": () =>
      JSON.stringify({columns: grid[0].toReversed(), data: grid.slice(1).map((row) => row.toReversed())}),
    "JSON lines": () => records.map((record) => `${JSON.stringify(record)}\n`).join(""),
    GeoJSON: () => collection(...records.map(({sample, x, y}) => feature("Point", [x, y], {sample}))),
    "an Arrow file": () => tableToIPC(tableFromArrays(columns), "file"),
    "an Arrow stream": () => tableToIPC(tableFromArrays(columns), "stream"),
    Parquet: () =>
      new Uint8Array(parquetWriteBuffer({columnData: Object.entries(columns).map(([name, data]) => ({name, data}))})),
    "a workbook with notes": () => workbook({Notes: [["Read me"]], Cells: [["Title"], [], ...grid]})
  })
)("reads %s, whatever the file is called", async (_, contents) => {
  expect(byId(await read(await contents(), {}, "data"))).toEqual(expected);
});

test.each(["lz4.feather", "zstd.feather", "zstd.parquet"])("reads pyarrow's %s", async (name) => {
  const bytes = readFileSync(new URL(`fixtures/${name}`, import.meta.url));
  const dataset = await read(bytes, {type: "id"});
  expect(byId(dataset)).toEqual({"007": [1.5, 3.25, 2.5, -4.5]});
  expect(typesOf(dataset.samples[0])).toEqual(["4611686018427387905", "2"]);
  await expect(read(bytes.subarray(0, bytes.length / 2))).rejects.toMatchObject({name: "InputError"});
});

test("a workbook with two tables asks which", async () => {
  const bytes = await workbook({
    A: grid,
    B: [
      ["x", "y"],
      [8, 9]
    ]
  });
  await expect(read(bytes)).rejects.toThrow(/"A", "B".*--sheet/);
  expect(await points(bytes, {sheet: "B"})).toEqual([8, 9]);
});

test("JSON keeps long ids, and a cut-off file is refused", async () => {
  const text = '[{"sample": 12345678901234567890123456789012345678, "x": 1, "y": 2},\n{"x": 3';
  expect(Object.keys(byId(await read(text.replace(/,\n.*/, "]"))))).toEqual(["12345678901234567890123456789012345678"]);
  await expect(read(text)).rejects.toThrow(/line 2.*cut off/);
});

const slide = collection(
  feature("Polygon", [square(0, 0, 4), square(0, 0, 2)], {objectType: "cell", measurements: {"CD3 mean": 2}}),
  feature("Polygon", [square(10, 10, 2).reverse()], {
    objectType: "cell",
    classification: {name: "T"},
    measurements: [{name: "CD3 mean", value: 9}]
  }),
  feature("Polygon", [square(0, 0, 20)], {objectType: "annotation"})
);

test("QuPath's cells are their centroids, and its annotations can be the window", async () => {
  const dataset = await read(slide, {window: "annotations"});
  expect([...dataset.samples[0].coordinates]).toEqual([7 / 3, 7 / 3, 11, 11]);
  expect(typesOf(dataset.samples[0])).toEqual(["unclassified", "T"]);
  expect(areaOf(dataset)).toBe(400);
  expect(await points(slide, {where: "CD3 mean > 5"})).toEqual([11, 11]);
});

test("annotations in pixels are never laid over a table in µm as they are", async () => {
  const cells = "Centroid X µm\tCentroid Y µm\n1\t2";
  await expect(read(cells, {window: JSON.parse(slide)})).rejects.toThrow("--pixel-size");
  expect(areaOf(await read(cells, {window: JSON.parse(slide), pixelSize: 0.5}))).toBe(100);
});

test("GeoJSON is projected when it lies on the Earth, and a line is no point", async () => {
  const text = collection(
    feature("MultiPoint", [
      [8.5, 47.3],
      [8.6, 47.4]
    ])
  );
  expect((await read(text)).reading.units).toBe("km");
  expect(await points(text, {projection: "none"})).toEqual([8.5, 47.3, 8.6, 47.4]);
  await expect(
    read(
      collection(
        feature("LineString", [
          [0, 0],
          [1, 1]
        ])
      )
    )
  ).rejects.toThrow(/feature 1: "a LineString"/);
});

test("objects, columns and Arquero tables give the same dataset", () => {
  expect(byId(fromTable(records))).toEqual(expected);
  expect(byId(fromTable({...columns, x: Float64Array.from(columns.x)}))).toEqual(expected);
  expect(byId(fromTable(table(columns).filter("d.x > 1")))).toEqual({"007": [3, 4], "012": [5, 6]});
  expect(
    byId(
      fromTable(
        [
          [1, 2],
          [3, 4]
        ],
        {where: "x > 1"}
      )
    )
  ).toEqual({points: [3, 4]});
  expect(() => fromTable({x: [1, 2], y: [1]})).toThrow(/one length/);
  expect(() => fromTable([{x: 1, y: NaN}])).toThrow(/row 1: "NaN"/);
});

test.each(["null", "[]", "{}", '"a"', "[1, 2]", '{"type": "FeatureCollection", "features": [null]}'])(
  "the JSON %s is refused in words",
  async (text) => {
    await expect(read(text, {}, "a.json")).rejects.toMatchObject({name: "InputError"});
  }
);
