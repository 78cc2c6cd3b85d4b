import {expect, test} from "vitest";
import {memorySource} from "../../../src/lib/tables/memory-source.js";
import {readDatasets} from "../../../src/lib/tables/read.js";
import {byId, points, read, typesOf} from "./text.js";

test.each([
  ["QuPath", "µm", "Image\tClassification\tParent\tROI\tCentroid X µm\tCentroid Y µm\na.tif\tT\tRoot\tPolygon\t1\t2"],
  ["QuPath", "px", "Image\tClass\tCentroid X px\tCentroid Y px\na.tif\tT\t1\t2"],
  ["QuPath", "µm", '"Image","Centroid.X.µm","Centroid.Y.µm"\n"a",1,2'],
  ["QuPath", "µm", Buffer.from("Image\tCentroid X µm\tCentroid Y µm\na\t1\t2", "latin1")],
  ["HALO", "px", "Image Location,Object Id,XMin,XMax,YMin,YMax\n,7,0,2,1,3"],
  ["inForm", "µm", "Sample Name\tCell X Position\tCell Y Position\tNucleus Area (square microns)\na.im3\t1\t2\t3,5"],
  ["Xenium", "µm", "cell_id,x_centroid,y_centroid\naaa-1,1,2"],
  ["CosMx", "px", "fov,CenterX_local_px,CenterY_local_px,CenterX_global_px,CenterY_global_px\n1,8,9,1,2"],
  ["Vizgen", "µm", "EntityID,fov,center_x,center_y,min_x,min_y\n1,,1,2,0,0"],
  ["MCMICRO", "px", "CellID,X_centroid,Y_centroid\n1,1,2"],
  ["steinbock", "px", "Object,centroid-0,centroid-1\n1,2,1"],
  [
    "CellProfiler",
    "px",
    "ImageNumber,AreaShape_Center_X,AreaShape_Center_Y,Location_Center_X,Location_Center_Y\n1,8,9,1,2"
  ],
  ["ImageJ", undefined, " ,Area,X,Y,XM,YM\n1,5,1,2,8,9"]
])("recognises %s in %s", async (format, units, contents) => {
  const {reading, samples} = await read(contents);
  expect(reading).toMatchObject({format, units, yDown: true});
  expect(samples[0]).toMatchObject({coordinates: Float64Array.of(1, 2), window: "tissue"});
});

test("a plain table gets the hull, and the unit in its names", async () => {
  const {reading, samples} = await read(",area,pos_x (mm),pos_y (mm)\n0,5,1,2");
  expect(reading).toMatchObject({format: "plain", units: "mm", yDown: false});
  expect(samples[0]).toMatchObject({id: "t", window: "hull"});
});

test("images are split, and their ids stay text", async () => {
  const long = "12345678901234567890123456789012345678";
  const dataset = await read(`image,x,y\n007,1,2\n7,3,4\n007,5,6\n${long},7,8`);
  expect(byId(dataset)).toEqual({"007": [1, 2, 5, 6], 7: [3, 4], [long]: [7, 8]});
  expect([...dataset.samples[0].rows]).toEqual([0, 2]);
});

test("regions numbered anew on each slide are not pooled", async () => {
  const text = "slide,roi,x,y\nA,1,1,2\nA,2,3,4\nB,1,5,6\nB,1,7,8";
  expect(Object.keys(byId(await read(text)))).toEqual(["A / 1", "A / 2", "B / 1"]);
  expect((await read(text, {sample: ""})).samples).toHaveLength(1);
});

test("ImageJ's labels give the image, and its summary rows are no points", async () => {
  const dataset = await read(
    " ,Label,Area,X,Y\n1,a.tif:0001-0002,5,1,2\n2,a.tif:0003-0004,5,3,4\n3,Mean,5,2,3\n4,SD,0,1,1"
  );
  expect(byId(dataset)).toEqual({"a.tif": [1, 2, 3, 4]});
});

test("QuPath's annotation rows are no cells, and blank classes get a name", async () => {
  const text =
    "Object type\tClassification\tCentroid X px\tCentroid Y px\nAnnotation\tTumor\t9\t9\nCell\tT\t1\t2\nCell\t\t3\t4";
  expect(typesOf((await read(text)).samples[0])).toEqual(["T", "unclassified"]);
});

test("a row with no sample is refused, since merged cells look like that", async () => {
  await expect(read("sample,x,y\na,1,2\n,3,4\n,5,6")).rejects.toThrow(/line 3: "sample" is empty/);
});

test("ambiguous coordinates are listed, and mistyped ones get the nearest names", async () => {
  const text = "nucleus_x,nucleus_y,cell_x,cell_y\n1,2,3,4";
  await expect(read(text)).rejects.toThrow('"nucleus_x", "nucleus_y"; or "cell_x", "cell_y"');
  await expect(read("Atlas_X,Atlas_Y,Atlas_Z\n1,2,3")).rejects.toThrow(/candidates/);
  await expect(read(text, {x: "cel_x", y: "cell_y"})).rejects.toThrow('Did you mean "cell_x"?');
  expect(await points(text, {x: "CELL_X", y: "cell_y"})).toEqual([3, 4]);
});

test("a table of features uses its numbers but not its ids", async () => {
  const text = "id,length,width,depth,label\n1,2,3,4,a";
  expect(await points(text, {features: true})).toEqual([2, 3, 4]);
  await expect(read(text)).rejects.toThrow(/"length", "width", "depth".*--columns/);
});

test("weights are read and checked", async () => {
  expect([...(await read("x,y,w\n1,2,0.5", {weight: "w"})).samples[0].weights]).toEqual([0.5]);
  await expect(read("x,y,w\n1,2,-1", {weight: "w"})).rejects.toThrow(/line 2.*negative weight/);
});

test("several files keep their samples apart and share their classes", async () => {
  const file = (name, row, unit = "px") =>
    memorySource(name, `Image,Class,Centroid X ${unit},Centroid Y ${unit}\n${row}`);
  const dataset = await readDatasets([file("a.csv", "1,T,1,2"), file("b.csv", "1,B,3,4")]);
  expect(byId(dataset)).toEqual({a: [1, 2], b: [3, 4]});
  expect(dataset.samples.map(typesOf)).toEqual([["T"], ["B"]]);
  await expect(readDatasets([file("a.csv", "1,T,1,2"), file("b.csv", "2,T,1,2", "µm")])).rejects.toThrow(
    "a.csv is in px and b.csv is in µm"
  );
  expect(byId(await readDatasets([file("a.csv", "p,T,1,2"), file("b.csv", "q,B,3,4")], {where: "Class == B"}))).toEqual(
    {q: [3, 4]}
  );
});

test("a bad file among several stops the reading, unless someone is there to hear of it", async () => {
  const sources = [memorySource("a.csv", "x,y\n1,oops"), memorySource("b.csv", "x,y\n1,2")];
  await expect(readDatasets(sources)).rejects.toThrow("a.csv, line 2");
  const unreadable = [];
  expect(byId(await readDatasets(sources, {}, {onUnreadable: (file) => unreadable.push(file)}))).toEqual({b: [1, 2]});
  expect(unreadable).toEqual(["a.csv"]);
});

test("fields of view are split when their coordinates are local, and so are the cores of a microarray", async () => {
  const cosmx =
    "fov,CenterX_local_px,CenterY_local_px,CenterX_global_px,CenterY_global_px\n1,1,2,5,5\n2,1,2,6,6\n1,3,4,7,7";
  expect((await read(cosmx)).samples).toHaveLength(1);
  expect((await read(cosmx, {x: "CenterX_local_px", y: "CenterY_local_px"})).samples).toHaveLength(2);
  const cores = "Image,TMA core,Centroid X px,Centroid Y px\na,A-1,1,2\na,A-2,3,4\na,A-2,5,6";
  expect(byId(await read(cores))).toEqual({"A-1": [1, 2], "A-2": [3, 4, 5, 6]});
});
