// The public entry, `basinscope/components`. Each component takes data and options, and returns an element.
export {type ColourOptions, type ColourScale, categoryScale, colourScale} from "./core/colour.js";
export {type Control, choice, select, slider, toggle} from "./core/controls.js";
export {type FigureOptions, type RenderContext, figure} from "./core/figure.js";
export {type BasinMapOptions, basinMap} from "./dataset/basin-map.js";
export {type CountChartOptions, countChart} from "./dataset/count-chart.js";
export {type FieldMapOptions, fieldMaps} from "./dataset/field-maps.js";
export {statisticsTable} from "./dataset/statistics-table.js";
export {type DatasetViewOptions, datasetView} from "./dataset/view.js";
export {type InferenceOptions, inferenceFigure} from "./inference/inference-figure.js";
export {basinLayer} from "./map/basin-layer.js";
export {draggablePoints} from "./map/handles.js";
export {contourLayer, lineLayer, pointLayer, rasterLayer, windowLayer} from "./map/layers.js";
export {type MapOptions, mapView} from "./map/map.js";
export type {Layer, View} from "./map/view.js";
export {libraryRunner} from "./workers/library.js";
