import {range} from "d3-array";
import {randomNormal} from "d3-random";
import {expect, test} from "vitest";
import {groupTester} from "../../../src/lib/cohort/compare.js";
import {qValues} from "../../../src/lib/cohort/q-values.js";
import {stream} from "../../../src/lib/random.js";

// The expected values are from R: t.test, p.adjust, and Welch's t over all 792 splits.
const a = [1.2, 0.4, 2.2, 1.9, 0.7];
const b = [2.9, 5.1, 1.8, 4.4, 3.3, 6.0, 2.5];
const observe = (group, values, prefix = group) => values.map((value, i) => ({group, patient: prefix + i, value}));

test("two groups get Welch's interval and the exact permutation p", () => {
  const result = groupTester(["a", "b"], {permutations: 99_999})([...observe("a", a), ...observe("b", b)]);
  expect(result.units).toBe(12);
  expect(result.interval[0]).toBeCloseTo(0.939646456800066, 9);
  expect(result.interval[1]).toBeCloseTo(3.928924971771362, 9);
  expect(result.p).toBeCloseTo(5 / 792, 3);
});

test("patients seen in both groups get the paired interval and the sign-flip p", () => {
  const result = groupTester(["a", "b"], {permutations: 99_999})([
    ...observe("a", a, "p"),
    ...observe("b", b.slice(0, 5), "p")
  ]);
  expect(result.units).toBe(5);
  expect(result.interval[0]).toBeCloseTo(-0.0617581968600884, 9);
  expect(result.interval[1]).toBeCloseTo(4.501758196860088, 9);
  // One difference is negative and the smallest, so 4 of the 32 flips reach the observed one.
  expect(result.p).toBeCloseTo(4 / 32, 2);
});

test("repeating and shuffling the samples changes nothing", () => {
  const once = [...observe("a", a), ...observe("b", b)];
  const compare = groupTester(["a", "b"]);
  const repeated = compare([...once, ...once, ...once, ...once].reverse());
  expect(repeated.p).toBe(compare(once).p);
  expect(repeated.units).toBe(12);
});

test("three groups give every contrast, and the largest as the effect", () => {
  const result = groupTester(["a", "b", "c"])([
    ...observe("a", a),
    ...observe("b", b),
    ...observe("c", [-3, -2, -2.5])
  ]);
  expect(result.contrasts.map(({from, to}) => from + to)).toEqual(["ab", "ac", "bc"]);
  expect(result.effect).toBeCloseTo(-2.5 - 26 / 7, 12);
  expect(result.p).toBeLessThan(0.01);
});

test("a lone patient gives a reason, and equal values give p = 1", () => {
  const compare = groupTester(["a", "b"]);
  expect(compare([...observe("a", a), ...observe("b", [1])])).toMatchObject({
    p: null,
    effect: null,
    reason: expect.any(String)
  });
  expect(compare([...observe("a", [2, 2]), ...observe("b", [2, 2])])).toMatchObject({
    p: 1,
    effect: 0,
    standardised: null
  });
});

test("the level holds when the smaller group varies three times as much", () => {
  const normal = randomNormal.source(stream(1))();
  const compare = groupTester(["a", "b"], {permutations: 199});
  const trials = range(2000).map(() =>
    compare([
      ...observe(
        "a",
        range(10).map(() => Math.sqrt(3) * normal())
      ),
      ...observe("b", range(20).map(normal))
    ])
  );
  const rate = trials.filter(({p}) => p <= 0.05).length / trials.length;
  expect(rate).toBeGreaterThan(0.035);
  expect(rate).toBeLessThan(0.07);
});

test("q-values match R's, and skip what was not tested", () => {
  const q = qValues([0.01, 0.04, null, 0.03, 0.005, 0.8]);
  expect(q.map((value) => value && Number(value.toFixed(12)))).toEqual([0.025, 0.05, null, 0.05, 0.025, 0.8]);
});
