import {describe, test} from "vitest";
import {voronoiStatistics} from "../../../src/lib/voronoi/statistics.js";
import {expectClose, pattern, read} from "./fixtures.js";

const {cases, ...patterns} = JSON.parse(read("tests/reference/voronoi-markov.json"));

function expectMatch(result, expected) {
  for (const [key, value] of Object.entries(expected)) {
    expectClose(result[key], value, /concordance/i.test(key) ? 0.01 : 1e-6, key);
  }
}

describe.each(Object.entries(patterns))("%s", (name, expected) => {
  const {points, window} = pattern(name);
  const {selfArea} = expected.windowSelfArea;
  test("in its own window", () => expectMatch(voronoiStatistics(points, {window}), expected.window));
  test("in its hull", () => expectMatch(voronoiStatistics(points), expected.hull));
  test("under the finite rule", () => expectMatch(voronoiStatistics(points, {boundary: "finite"}), expected.finite));
  test("with a self area", () => expectMatch(voronoiStatistics(points, {window, selfArea}), expected.windowSelfArea));
  if (!expected.pair) return;
  test("against a second type", () => {
    const {first, second, ...values} = expected.pair;
    expectMatch(voronoiStatistics(pattern(name, first).points, {window, second: pattern(name, second).points}), values);
  });
});

test.each(Object.entries(cases))("the case %s", (name, expected) => {
  const {points, window} = pattern(name);
  expectMatch(voronoiStatistics(points, {window}), expected);
});
