import type {Feature, FeatureCollection, Geometry} from "geojson";

/** x0, y0, x1, y1, with x0 < x1 and y0 < y1. */
export type Bounds = [number, number, number, number];

/** The region in which points were looked for, as plain JSON. */
export interface Window {
  /** `rectangle` and `polygon` were given; the others were estimated from the points. */
  kind: "rectangle" | "polygon" | "box" | "hull" | "tissue";
  /** GeoJSON MultiPolygon coordinates: pieces, each a closed anticlockwise ring followed by its clockwise holes. */
  polygons: number[][][][];
}

/** A window, or a rule that estimates one. */
export type WindowSpec = "box" | "hull" | "tissue" | Bounds | Geometry | Feature | FeatureCollection | Window;
