/** What Deutsch and Horn's Figure 3 shows for Shape: its best score, and the range over which it finds four clusters. */
export const published = {peak: {sigma: 0.49, clusters: 6, jaccard: 0.686}, four: {from: 0.67, to: 1.05, clusters: 4}};
