import fc from "fast-check";
import {expect, test} from "vitest";
import {parseNumber, scanDecimal} from "../../../src/lib/tables/numbers.js";
import {points} from "./text.js";

const scan = (text) => scanDecimal(text, 0, text.length, 46);

test("the fast route equals Number bit for bit, or declines", () => {
  const digits = (maxLength) => fc.string({unit: fc.constantFrom(..."0123456789"), maxLength, size: "max"});
  const spelled = fc.tuple(fc.constantFrom("", "-"), digits(12), digits(14)).map(([sign, a, b]) => `${sign}${a}.${b}`);
  const printed = fc.double({min: 1e-3, max: 1e7, noNaN: true}).map(String);
  fc.assert(
    fc.property(fc.oneof(spelled, printed), (text) => Number.isNaN(scan(text)) || Object.is(scan(text), Number(text))),
    {seed: 1, numRuns: 20000}
  );
  fc.assert(
    fc.property(printed, (text) => scan(text) === Number(text)),
    {seed: 1, numRuns: 2000}
  );
});

test("a tie between two doubles is left to the slow route", () => {
  expect(scan("9007199254740993")).toBeNaN();
  expect(parseNumber("9007199254740993", ".")).toBe(9007199254740992);
});

test.each(["", "-", ".", "0x10", "1.2.3", "1e", "Infinity", "1 2", "12,34.5"])("%j is no number", (text) => {
  expect(scan(text)).toBeNaN();
  expect(parseNumber(text, ".")).toBeNaN();
});

test.each([
  ["x;y\n1,5;2,25\n", [1.5, 2.25]],
  ["x;y\n1.234,5;2 000,25\n", [1234.5, 2000.25]],
  ["x;y\n1,234;2,345\n", [1.234, 2.345]],
  ['x,y\n"1,234.5",２\n', [1234.5, 2]],
  ["x\ty\n1.234\t2.345\n", [1.234, 2.345]],
  ["x,y\n−1.5,+2E-1\n", [-1.5, 0.2]]
])("reads the numbers of %j", async (text, expected) => {
  expect(await points(text)).toEqual(expected);
});

test("a mark that could be either is never guessed", async () => {
  await expect(points("x\ty\n1,234\t987\n")).rejects.toThrow(/line 2: "1,234".*--decimal/);
  await expect(points("x;y\n1.234;987\n")).rejects.toThrow(/"1.234".*--decimal/);
  expect(await points("x\ty\n1,234\t987\n", {decimal: "."})).toEqual([1234, 987]);
  expect(await points("x;y\n1.234;987\n", {decimal: ","})).toEqual([1234, 987]);
  await expect(points("x;y\n1,5;2,5\n3,5;4.5\n")).rejects.toThrow(/line 3: "4.5".*decimal mark/);
});

test("a point far down a table of whole numbers is not taken for thousands", async () => {
  const top = `x;y\n${"1;2\n".repeat(600)}`;
  await expect(points(`${top}1.234;2`)).rejects.toThrow(/line 602.*--decimal/);
  expect((await points(`${top}1,5;2`)).slice(-2)).toEqual([1.5, 2]);
});

test("sexagesimal RA is in hours, and a declination just below 0 keeps its sign", async () => {
  expect(await points("ra,dec\n12:30:00,-00:30:00\n01h00m00s,+10 15 00", {projection: "none"})).toEqual([
    187.5, -0.5, 15, 10.25
  ]);
});

test("a lone column may have a space in its name, and a name may be a number", async () => {
  expect(await points("my value\n1.5\n2.5", {columns: ["my value"]})).toEqual([1.5, 2.5]);
  expect(await points("2020,2021\n1,2", {columns: ["2021", "2020"]})).toEqual([2, 1]);
});
