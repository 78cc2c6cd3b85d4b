import type {Feature, Geometry, Position} from "geojson";

/** The columns that hold each feature's position. */
export const X = "geometry.x";
export const Y = "geometry.y";

/** Whether a value is a GeoJSON feature or a bare geometry. */
export function isFeature(value: unknown): value is Feature | Geometry {
  const {type, coordinates} = Object(value);
  return type === "Feature" || (Array.isArray(coordinates) && /^(Multi)?(Point|Polygon|LineString)$/.test(type));
}

/** What QuPath calls the object. Each of its releases has put that in another place. */
function objectType(value: unknown): string | undefined {
  const {properties, id} = Object(value);
  return properties?.objectType ?? properties?.object_type ?? /^Path(\w+)Object$/.exec(id)?.[1].toLowerCase();
}

export function isQuPath(value: unknown): boolean {
  return objectType(value) !== undefined;
}

/** Whether a value is a region outlined in QuPath, as opposed to a cell. */
export function isAnnotation(value: unknown): value is Feature {
  return /^(annotation|tma_?core|root)$/i.test(objectType(value) ?? "") && !/Point$/.test(Object(value).geometry?.type);
}

/** The centre of area of polygons with holes, whichever way their rings turn. */
function centroid(polygons: Position[][][]): unknown[] {
  // Sums are taken about the first corner, so that far-off outlines lose no digits.
  const [x0, y0] = polygons[0][0][0];
  let [area, x, y] = [0, 0, 0];
  for (const rings of polygons) {
    rings.forEach((ring, k) => {
      let [ringArea, ringX, ringY] = [0, 0, 0];
      for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
        const [ax, ay, bx, by] = [ring[j][0] - x0, ring[j][1] - y0, ring[i][0] - x0, ring[i][1] - y0];
        const cross = ax * by - bx * ay;
        ringArea += cross;
        ringX += (ax + bx) * cross;
        ringY += (ay + by) * cross;
      }
      const sign = Math.sign(ringArea) * (k === 0 ? 1 : -1);
      area += sign * ringArea;
      x += sign * ringX;
      y += sign * ringY;
    });
  }
  return area === 0 ? [x0, y0] : [Number(x0) + x / (3 * area), Number(y0) + y / (3 * area)];
}

/** How many lists deep the positions of each kind of geometry lie. */
const DEPTHS: Record<string, number> = {Point: 1, MultiPoint: 2, Polygon: 3, MultiPolygon: 4};

function isNested(value: unknown, depth: number): boolean {
  return Array.isArray(value) && value.length > 0 && (depth === 1 || value.every((item) => isNested(item, depth - 1)));
}

/** A geometry's points. One that has none gives its description, which the reader refuses as it would any text. */
function positions(geometry: Geometry | null | undefined): unknown[][] {
  if (geometry == null || Object(geometry).coordinates?.length === 0) return [[]];
  const {type, coordinates} = Object(geometry);
  if (!Object.hasOwn(DEPTHS, type)) return [[`a ${type}`, `a ${type}`]];
  if (!isNested(coordinates, DEPTHS[type])) return [[`a malformed ${type}`, `a malformed ${type}`]];
  if (type === "Point") return [coordinates];
  return type === "MultiPoint" ? coordinates : [centroid(type === "Polygon" ? [coordinates] : coordinates)];
}

/** A feature as flat records: one for a point or an outline, and one for each point of a MultiPoint. */
export function featureRecords(value: unknown): Record<string, unknown>[] {
  const feature = Object(value);
  const {measurements, classification, ...properties} = feature.properties ?? {};
  const measured = Array.isArray(measurements)
    ? Object.fromEntries(measurements.map((item) => [item?.name, item?.value]))
    : measurements;
  if (feature.id !== undefined) properties.id ??= feature.id;
  if (classification != null) {
    properties.classification = classification.name ?? classification.names?.join?.(": ") ?? classification;
  }
  const geometry = "coordinates" in feature ? feature : feature.geometry;
  return positions(geometry).map(([x, y]) => ({[X]: x, [Y]: y, ...properties, ...measured}));
}
