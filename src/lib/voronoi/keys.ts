/** What a size-free form needs to know of a result. */
export interface Sizes {
  /** N. */
  basins: number;
  /** The number of states in the chain's largest piece. */
  largestComponent: number;
}

/** How a statistic is named, explained and freed of the number of basins. */
export interface StatisticInfo {
  key: StatisticKey;
  title: string;
  /** One line for a reader who has not seen the paper. */
  meaning: string;
  /** The form in which patterns of different sizes can be compared. */
  sizeFree: (value: number, sizes: Sizes) => number;
  sizeFreeLabel: string;
  /** What must be given or computed for it: the eigenvalues, or a second point set. */
  needs?: "gaps" | "second";
}

const lessLogN = (value: number, {basins}: Sizes) => value - Math.log(basins);
// 1 − h is the chance that two draws agree, which is 1/N for equal shares. The form is 0 there, as H − log N is.
const logicalExcess = (value: number, {basins}: Sizes) => 1 - basins * (1 - value);
const timesN = (value: number, {basins}: Sizes) => value * basins;
const overN = (value: number, {basins}: Sizes) => value / basins;
const asItIs = (value: number) => value;

const table = {
  uniformBasinEntropy: {
    title: "Uniform basin entropy",
    meaning: "How evenly the basins share the area. A few large basins lower it.",
    sizeFree: lessLogN,
    sizeFreeLabel: "H_ub − log N"
  },
  uniformBasinLogicalEntropy: {
    title: "Uniform basin logical entropy",
    meaning: "The chance that two random locations fall in different basins.",
    sizeFree: logicalExcess,
    sizeFreeLabel: "1 − N(1 − h_ub)"
  },
  denseBasinEntropy: {
    title: "Dense basin entropy",
    meaning: "How even the local density is. Tight clusters lower it; regular spacing raises it.",
    sizeFree: lessLogN,
    sizeFreeLabel: "H_db − log N"
  },
  denseBasinLogicalEntropy: {
    title: "Dense basin logical entropy",
    meaning: "The chance that two basins, drawn in proportion to density, differ.",
    sizeFree: logicalExcess,
    sizeFreeLabel: "1 − N(1 − h_db)"
  },
  entropyRate: {
    title: "Entropy rate",
    meaning: "How unpredictable a walker's next basin is: log 6 inside a hexagonal lattice, less with uneven ridges.",
    sizeFree: asItIs,
    sizeFreeLabel: "entropy rate"
  },
  logicalEntropyRate: {
    title: "Logical entropy rate",
    meaning: "The chance that two walkers in one basin step to different ones.",
    sizeFree: asItIs,
    sizeFreeLabel: "logical entropy rate"
  },
  spectralGap: {
    title: "Spectral gap",
    meaning: "How fast a walker forgets its start. Bottlenecks and checkerboard patterns lower it.",
    sizeFree: timesN,
    sizeFreeLabel: "N × spectral gap",
    needs: "gaps"
  },
  relaxationGap: {
    title: "Relaxation gap",
    meaning: "How fast walkers spread over the whole pattern. Only bottlenecks lower it.",
    sizeFree: timesN,
    sizeFreeLabel: "N × relaxation gap",
    needs: "gaps"
  },
  largestComponentGap: {
    title: "Gap of the largest piece",
    meaning: "The spectral gap within the largest connected piece: the figure to use when the window is in fragments.",
    sizeFree: (value: number, {largestComponent}: Sizes) => value * largestComponent,
    sizeFreeLabel: "N × gap, largest piece",
    needs: "gaps"
  },
  concordance: {
    title: "Concordance",
    meaning: "High when the second set falls in the small basins of the first, where the first is dense.",
    sizeFree: overN,
    sizeFreeLabel: "concordance / N",
    needs: "second"
  },
  invertedConcordance: {
    title: "Inverted concordance",
    meaning: "The mean density of the first set at the points of the second. Above N they attract; below, they avoid.",
    sizeFree: overN,
    sizeFreeLabel: "inverted concordance / N",
    needs: "second"
  }
} as const;

export type StatisticKey = keyof typeof table;

/** The keys of the statistics, in the order in which they are shown. */
export const statisticKeys = Object.keys(table) as StatisticKey[];

/** Each statistic's description, by key. */
export const statisticInfo = Object.fromEntries(
  statisticKeys.map((key): [StatisticKey, StatisticInfo] => [key, {key, ...table[key]}])
) as Record<StatisticKey, StatisticInfo>;

/** A result's statistic in its size-free form, or null if the result lacks it. */
export function sizeFree(
  key: StatisticKey,
  result: Sizes & Partial<Record<StatisticKey, number | null>>
): number | null {
  const value = result[key];
  return value == null ? null : statisticInfo[key].sizeFree(value, result);
}
