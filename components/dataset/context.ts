import type {SampleResult} from "../../src/lib/analysis/dataset.js";
import type {Provenance} from "../../src/lib/export/provenance.js";
import type {Reading} from "../../src/lib/tables/types.js";

/** What each section of a dataset view is given. */
export interface SampleContext {
  result: SampleResult;
  reading: Reading;
  provenance: Provenance;
  /** Aborts when the view turns to another sample, or is cancelled. */
  signal: AbortSignal;
}

/** Which way a sample's axes run on a map, and its scale bar. */
export function mapAxes({result, reading}: SampleContext) {
  return {yDown: reading.yDown, xReversed: result.sample.projection?.sphere === "sky", units: reading.units ?? ""};
}
