// The renderer of each kind in docs/nodes.md. An unknown kind is shown as a stack.

import { barChart, sparkline, statGrid } from "./charts.js";
import { canvas, dialog, divider, layers, scroll, spacer, splitPanes, stack, toast } from "./containers.js";
import { dropDownPicker, menuButton, picker, pushButton, slider, toggle } from "./controls.js";
import { documentText } from "./documents.js";
import { textEditor, textField } from "./fields.js";
import { gauge, progressBar, spinner } from "./indicators.js";
import { list, treeRow } from "./lists.js";
import { screenStack } from "./screens.js";
import { seriesChart } from "./series.js";
import { row, table } from "./tables.js";
import { tabs } from "./tabs.js";
import { listBullet, text } from "./text.js";

/** @import { Renderer, View } from "./view.js" */

/** @type {Record<string, (view: View) => Renderer>} */
export const kinds = {
  stack,
  layers,
  scroll,
  spacer,
  divider,
  splitPanes,
  text,
  listBullet,
  button: pushButton,
  textField,
  textEditor,
  textViewer: documentText,
  documentEditor: documentText,
  toggle,
  picker,
  dropDownPicker,
  menuButton,
  slider,
  tabs,
  screenStack,
  list,
  treeRow,
  table,
  row,
  progressBar,
  gauge,
  spinner,
  sparkline,
  barChart,
  seriesChart,
  statGrid,
  dialog,
  toast,
  canvas,
};
