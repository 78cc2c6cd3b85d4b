// The parts that every figure is made of. `chart` is apart, in core/chart.js, because it brings Observable Plot.
export {playButton} from "./core/animation.js";
export {type ColourScale, categoryScale, colourScale, swatches} from "./core/colour.js";
export {type Control, button, choice, controlRow, counter, select, slider, toggle} from "./core/controls.js";
export {download, formatJson, saveButton} from "./core/download.js";
export {type FigureElement, type FigureOptions, type RenderContext, figure} from "./core/figure.js";
export {formatCount, formatNumber} from "./core/format.js";
export {errorMessage, panel, panelWidth, panels, readout, subscripted} from "./core/layout.js";
export {progressBar} from "./core/progress.js";
export {type Claim, type Status, statusMark} from "./core/status.js";
export {addStyles, styled} from "./core/styles.js";
export {type Theme, prefersReducedMotion, theme} from "./core/theme.js";
export {draggablePoints} from "./map/handles.js";
export {boundsAround, contourLayer, lineLayer, pointLayer, rasterLayer, trace, windowLayer} from "./map/layers.js";
export {type MapElement, mapView} from "./map/map.js";
export type {Layer, View} from "./map/view.js";
export {following, latest} from "./workers/latest.js";
export {workerPool} from "./workers/pool.js";
export {sortableTable} from "./core/table.js";
