import {type Cloud, pickPoints} from "../../cloud.js";
import {InputError} from "../../errors.js";
import {assign} from "./assign.js";
import {Climber} from "./climber.js";
import type {Clustering} from "./cluster.js";
import {fromLandscape, scaleSites, toLandscape} from "./landscape.js";
import {objectiveOf} from "./methods.js";
import {PointIndex} from "./point-index.js";
import {indexSites} from "./sites.js";
import {sameSummit} from "./summits.js";

/**
 * The oracle for a plain clustering: the labels that the exact flow gives to the chosen rows. It interpolates nothing,
 * leaves out no term above rounding, and keeps each step's error below 10⁻⁴ σ. A row whose replica reaches a peak that
 * is no mode of the clustering gets −1. About 50 sums over the points within 10 σ for each row.
 */
export function exactLabels(cloud: Cloud, clustering: Clustering, rows: ArrayLike<number>): Int32Array {
  if (clustering.variant !== "plain") throw new InputError("The exact flow labels only plain clusterings.");
  const {dimension: d} = cloud;
  const sites = scaleSites(indexSites(cloud), clustering.sigma);
  const climber = new Climber(sites, objectiveOf(clustering.method), true);
  const places = climber.climbAll(toLandscape(sites, pickPoints(cloud.coordinates, rows, d)));
  const {summits} = climber;
  const modes = toLandscape(sites, clustering.modes);
  const index = new PointIndex(d, sameSummit, 0.5);
  for (let label = 0; label < clustering.clusters; label++) index.add(modes, label * d);
  const labels = Int32Array.from({length: summits.count}, (_, place) => index.nearest(summits.points, place * d));

  // A flat top has no single position to compare, so the clustering is asked which cluster lies there.
  const flats = summits.flatPlaces.filter((place) => labels[place] < 0);
  if (flats.length > 0) {
    const found = assign(cloud, clustering, fromLandscape(sites, pickPoints(summits.points, flats, d)));
    flats.forEach((place, i) => (labels[place] = found[i]));
  }
  return places.map((place) => labels[place]);
}
