// The null model that keeps every position and shuffles the types.
import {groups} from "d3-array";
import {pickPoints, type Points} from "../../cloud.js";
import type {Random} from "../../random.js";
import type {AnalysisOptions} from "../options.js";
import {countsAtPositions, type Survey} from "../survey.js";

/** Positions that hold equally many rows, and the labels to deal among them. */
interface Deck {
  positions: Uint32Array;
  /** One entry for each position that holds the first type or the second: the second's count × 2, plus 1 for the first. */
  labels: Uint32Array;
}

export interface LabelPlan {
  model: "labels";
  sites: Points;
  decks: Deck[];
}

/**
 * Plans random labellings. The rows at one position move together, and only to a position with as many rows. So every
 * labelling has the observed number of basins, whether duplicates are repeated rows or distinct objects at one address.
 */
export function planLabels(survey: Survey, {of, against}: AnalysisOptions): LabelPlan {
  const rows = countsAtPositions(survey);
  const first = countsAtPositions(survey, of);
  const second = against === undefined ? undefined : countsAtPositions(survey, against);
  const decks = groups(rows.keys(), (site) => rows[site]).map(([, members]) => {
    const positions = Uint32Array.from(members);
    const labels = positions.map((site) => 2 * (second?.[site] ?? 0) + Math.sign(first[site]));
    return {positions, labels: labels.filter((label) => label > 0).sort()};
  });
  return {model: "labels", sites: survey.positions().sites, decks};
}

/** One random labelling: the positions of the first type, and the points of the second. O(n). */
export function dealLabels({sites, decks}: LabelPlan, random: Random): {first: Points; second: Points} {
  const first: number[] = [];
  const second: number[] = [];
  for (const {positions, labels} of decks) {
    const left = positions.slice();
    for (let k = 0; k < labels.length; k++) {
      const pick = k + Math.floor(random() * (left.length - k));
      if (labels[k] & 1) first.push(left[pick]);
      for (let copies = labels[k] >> 1; copies > 0; copies--) second.push(left[pick]);
      left[pick] = left[k];
    }
  }
  return {first: pickPoints(sites, first), second: pickPoints(sites, second)};
}
