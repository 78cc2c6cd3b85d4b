import {geoAzimuthalEqualArea, type GeoProjection} from "d3-geo";
import type {Points} from "../cloud.js";

/** A map from longitude and latitude, in degrees, to the plane. It is plain JSON. */
export interface Projection {
  /** Lambert's azimuthal equal-area projection, or the angles themselves with no break at the 0/360 seam. */
  kind: "equal-area" | "flat";
  /** The sky is measured in degrees. The Earth, when projected, is a sphere of its true area, measured in km. */
  sphere: "sky" | "earth";
  /** The longitude and latitude in the middle of the map. */
  centre: [number, number];
}

const RADIANS = Math.PI / 180;
const RADII = {sky: 1 / RADIANS, earth: 6371.0072};
const SEAMS = {sky: 0, earth: -180};

/** `angle` moved by whole turns into [from, from + 360). An angle that is there already keeps every digit. */
function wrap(angle: number, from: number): number {
  return angle - 360 * Math.floor((angle - from) / 360);
}

/** The middle of the narrowest band of longitudes that holds every point. */
function middleLongitude(angles: Points): number {
  const sorted = Float64Array.from({length: angles.length / 2}, (_, i) => angles[2 * i]).sort();
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  // A gap has to be clearly wider than the file's own seam, or an all-sky table would be cut at random.
  let widest = 2 * (least + 360 - most) + 1;
  let middle = (least + most) / 2;
  if (widest > 180) widest = least + 360 - most;
  for (let i = 1; i < sorted.length; i++) {
    if (sorted[i] - sorted[i - 1] <= widest) continue;
    widest = sorted[i] - sorted[i - 1];
    middle = wrap((sorted[i] + sorted[i - 1]) / 2 + 180, least < 0 ? 0 : -180);
  }
  return middle;
}

/** The direction of the points' mean on the sphere. */
function meanDirection(angles: Points, sphere: Projection["sphere"]): [number, number] {
  let [x, y, z] = [0, 0, 0];
  for (let k = 0; k < angles.length; k += 2) {
    const across = Math.cos(angles[k + 1] * RADIANS);
    x += across * Math.cos(angles[k] * RADIANS);
    y += across * Math.sin(angles[k] * RADIANS);
    z += Math.sin(angles[k + 1] * RADIANS);
  }
  // Rounding keeps the order of the rows from moving the centre.
  const rounded = (angle: number) => Math.round(angle * 1e4) / 1e4;
  return [rounded(wrap(Math.atan2(y, x) / RADIANS, SEAMS[sphere])), rounded(Math.atan2(z, Math.hypot(x, y)) / RADIANS)];
}

/**
 * The projection centred on these longitudes and latitudes. `equal-area` keeps every area, and at an angle θ from the
 * centre stretches shapes by 1/cos²(θ/2): 1% at 11°, 7% at 30°. `flat` overstates areas by 1/cos(latitude). O(n log n).
 */
export function fitProjection(angles: Points, kind: Projection["kind"], sphere: Projection["sphere"]): Projection {
  return {kind, sphere, centre: kind === "flat" ? [middleLongitude(angles), 0] : meanDirection(angles, sphere)};
}

function lambert({sphere, centre}: Projection): GeoProjection {
  return geoAzimuthalEqualArea().rotate([-centre[0], -centre[1]]).scale(RADII[sphere]).translate([0, 0]).reflectY(true);
}

function mapPoints(points: Points, move: (point: [number, number]) => [number, number] | null): Points {
  const moved = new Float64Array(points.length);
  for (let k = 0; k < points.length; k += 2) [moved[k], moved[k + 1]] = move([points[k], points[k + 1]])!;
  return moved;
}

/** Longitudes and latitudes, interleaved and in degrees, as planar points. x grows with longitude. O(n). */
export function project(projection: Projection, angles: Points): Points {
  const seam = projection.centre[0] - 180;
  return mapPoints(
    angles,
    projection.kind === "flat" ? ([x, y]) => [x === seam + 360 ? x : wrap(x, seam), y] : lambert(projection)
  );
}

/** The inverse of `project`. RA comes back in [0, 360), and longitude on the Earth in [−180, 180). O(n). */
export function unproject(projection: Projection, points: Points): Points {
  const angles = projection.kind === "flat" ? points.slice() : mapPoints(points, lambert(projection).invert!);
  for (let k = 0; k < angles.length; k += 2) angles[k] = wrap(angles[k], SEAMS[projection.sphere]);
  return angles;
}

/** The unit of the projected coordinates. */
export function projectedUnits({kind, sphere}: Projection): string {
  return kind === "equal-area" && sphere === "earth" ? "km" : "degree";
}
