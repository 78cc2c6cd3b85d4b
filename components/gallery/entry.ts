import {median} from "d3-array";
import {clusteredCloud, type SampleResult} from "../../src/lib/analysis/dataset.js";
import {cloudBounds} from "../../src/lib/cloud.js";
import {sizeFree, type StatisticKey} from "../../src/lib/voronoi/keys.js";

/** The statistics that the gallery compares. */
export const galleryKeys = [
  "denseBasinEntropy",
  "uniformBasinEntropy",
  "entropyRate",
  "spectralGap"
] satisfies StatisticKey[];

/** A dataset in the gallery. One that could not be analysed has only `error`. */
export interface GalleryEntry {
  id: string;
  title: string;
  description?: string;
  credit?: string;
  licence?: string;
  error?: string;
  summary?: {
    points: number;
    samples: number;
    dimension: number;
    /** Size-free; the median, where there are several samples. */
    statistics: Partial<Record<StatisticKey, number>>;
    /** The first sample's points on a square of side 255, with y up, and their types. */
    thumbnail: {points: number[]; types?: number[]};
  };
}

const MOST_DOTS = 1200;

function thumbnail(result: SampleResult, yDown: boolean) {
  const coordinates = result.space?.plane ?? clusteredCloud(result).coordinates;
  const {min, max} = cloudBounds({coordinates, dimension: 2});
  const side = Math.max(max[0] - min[0], max[1] - min[1]) || 1;
  const signs = [result.sample.projection?.sphere === "sky" ? -1 : 1, yDown ? -1 : 1];
  const n = result.sample.rows.length;
  const kept = Array.from({length: Math.min(n, MOST_DOTS)}, (_, k) => Math.floor((k * n) / Math.min(n, MOST_DOTS)));
  const place = (i: number, axis: number) =>
    Math.round(127.5 + (255 * signs[axis] * (coordinates[2 * i + axis] - (min[axis] + max[axis]) / 2)) / side);
  const codes = result.sample.types?.codes;
  return {points: kept.flatMap((i) => [place(i, 0), place(i, 1)]), types: codes && kept.map((i) => codes[i])};
}

/** What the gallery shows of a dataset's results. */
export function summarise(results: SampleResult[], yDown: boolean): GalleryEntry["summary"] {
  const middle = (key: StatisticKey) => median(results, ({statistics}) => statistics && sizeFree(key, statistics));
  return {
    points: results.reduce((sum, {sample}) => sum + sample.rows.length, 0),
    samples: results.length,
    dimension: results[0].sample.dimension,
    statistics: Object.fromEntries(galleryKeys.map((key) => [key, middle(key)])),
    thumbnail: thumbnail(results[0], yDown)
  };
}
