// A new file of the page is listed here.
#pragma clang diagnostic ignored "-Wc23-extensions"

#include "facet_web_page.h"

static const facet_web_page_file files[] = {
  {"alert.svg", (const unsigned char[]){
    #embed "Files/alert.svg" suffix(, 0)
  }},
  {"colors.js", (const unsigned char[]){
    #embed "Files/colors.js" suffix(, 0)
  }},
  {"connection.js", (const unsigned char[]){
    #embed "Files/connection.js" suffix(, 0)
  }},
  {"dom.js", (const unsigned char[]){
    #embed "Files/dom.js" suffix(, 0)
  }},
  {"flows/concealing.js", (const unsigned char[]){
    #embed "Files/flows/concealing.js" suffix(, 0)
  }},
  {"flows/looks.js", (const unsigned char[]){
    #embed "Files/flows/looks.js" suffix(, 0)
  }},
  {"flows/main.js", (const unsigned char[]){
    #embed "Files/flows/main.js" suffix(, 0)
  }},
  {"flows/probe.js", (const unsigned char[]){
    #embed "Files/flows/probe.js" suffix(, 0)
  }},
  {"flows/reading.js", (const unsigned char[]){
    #embed "Files/flows/reading.js" suffix(, 0)
  }},
  {"flows/sight.js", (const unsigned char[]){
    #embed "Files/flows/sight.js" suffix(, 0)
  }},
  {"flows/targets.js", (const unsigned char[]){
    #embed "Files/flows/targets.js" suffix(, 0)
  }},
  {"flows/traffic.js", (const unsigned char[]){
    #embed "Files/flows/traffic.js" suffix(, 0)
  }},
  {"icon.svg", (const unsigned char[]){
    #embed "Files/icon.svg" suffix(, 0)
  }},
  {"index.html", (const unsigned char[]){
    #embed "Files/index.html" suffix(, 0)
  }},
  {"keys.js", (const unsigned char[]){
    #embed "Files/keys.js" suffix(, 0)
  }},
  {"main.css", (const unsigned char[]){
    #embed "Files/main.css" suffix(, 0)
  }},
  {"main.js", (const unsigned char[]){
    #embed "Files/main.js" suffix(, 0)
  }},
  {"menu.js", (const unsigned char[]){
    #embed "Files/menu.js" suffix(, 0)
  }},
  {"nodes/axes.js", (const unsigned char[]){
    #embed "Files/nodes/axes.js" suffix(, 0)
  }},
  {"nodes/box.js", (const unsigned char[]){
    #embed "Files/nodes/box.js" suffix(, 0)
  }},
  {"nodes/charts.js", (const unsigned char[]){
    #embed "Files/nodes/charts.js" suffix(, 0)
  }},
  {"nodes/clock.js", (const unsigned char[]){
    #embed "Files/nodes/clock.js" suffix(, 0)
  }},
  {"nodes/containers.js", (const unsigned char[]){
    #embed "Files/nodes/containers.js" suffix(, 0)
  }},
  {"nodes/controls.js", (const unsigned char[]){
    #embed "Files/nodes/controls.js" suffix(, 0)
  }},
  {"nodes/cursor.js", (const unsigned char[]){
    #embed "Files/nodes/cursor.js" suffix(, 0)
  }},
  {"nodes/documents.js", (const unsigned char[]){
    #embed "Files/nodes/documents.js" suffix(, 0)
  }},
  {"nodes/editing.js", (const unsigned char[]){
    #embed "Files/nodes/editing.js" suffix(, 0)
  }},
  {"nodes/fields.js", (const unsigned char[]){
    #embed "Files/nodes/fields.js" suffix(, 0)
  }},
  {"nodes/finder.js", (const unsigned char[]){
    #embed "Files/nodes/finder.js" suffix(, 0)
  }},
  {"nodes/gestures.js", (const unsigned char[]){
    #embed "Files/nodes/gestures.js" suffix(, 0)
  }},
  {"nodes/gutters.js", (const unsigned char[]){
    #embed "Files/nodes/gutters.js" suffix(, 0)
  }},
  {"nodes/indicators.js", (const unsigned char[]){
    #embed "Files/nodes/indicators.js" suffix(, 0)
  }},
  {"nodes/kinds.js", (const unsigned char[]){
    #embed "Files/nodes/kinds.js" suffix(, 0)
  }},
  {"nodes/lists.js", (const unsigned char[]){
    #embed "Files/nodes/lists.js" suffix(, 0)
  }},
  {"nodes/options.js", (const unsigned char[]){
    #embed "Files/nodes/options.js" suffix(, 0)
  }},
  {"nodes/overflow.js", (const unsigned char[]){
    #embed "Files/nodes/overflow.js" suffix(, 0)
  }},
  {"nodes/plot.js", (const unsigned char[]){
    #embed "Files/nodes/plot.js" suffix(, 0)
  }},
  {"nodes/screens.js", (const unsigned char[]){
    #embed "Files/nodes/screens.js" suffix(, 0)
  }},
  {"nodes/selection.js", (const unsigned char[]){
    #embed "Files/nodes/selection.js" suffix(, 0)
  }},
  {"nodes/series.js", (const unsigned char[]){
    #embed "Files/nodes/series.js" suffix(, 0)
  }},
  {"nodes/tables.js", (const unsigned char[]){
    #embed "Files/nodes/tables.js" suffix(, 0)
  }},
  {"nodes/tabs.js", (const unsigned char[]){
    #embed "Files/nodes/tabs.js" suffix(, 0)
  }},
  {"nodes/text.js", (const unsigned char[]){
    #embed "Files/nodes/text.js" suffix(, 0)
  }},
  {"nodes/view.js", (const unsigned char[]){
    #embed "Files/nodes/view.js" suffix(, 0)
  }},
  {"nodes/window.js", (const unsigned char[]){
    #embed "Files/nodes/window.js" suffix(, 0)
  }},
  {"patch.js", (const unsigned char[]){
    #embed "Files/patch.js" suffix(, 0)
  }},
  {"shell/address.js", (const unsigned char[]){
    #embed "Files/shell/address.js" suffix(, 0)
  }},
  {"shell/focus.js", (const unsigned char[]){
    #embed "Files/shell/focus.js" suffix(, 0)
  }},
  {"shell/header.js", (const unsigned char[]){
    #embed "Files/shell/header.js" suffix(, 0)
  }},
  {"shell/hints.js", (const unsigned char[]){
    #embed "Files/shell/hints.js" suffix(, 0)
  }},
  {"shell/imitation.js", (const unsigned char[]){
    #embed "Files/shell/imitation.js" suffix(, 0)
  }},
  {"shell/keyboard.js", (const unsigned char[]){
    #embed "Files/shell/keyboard.js" suffix(, 0)
  }},
  {"shell/notices.js", (const unsigned char[]){
    #embed "Files/shell/notices.js" suffix(, 0)
  }},
  {"shell/offers.js", (const unsigned char[]){
    #embed "Files/shell/offers.js" suffix(, 0)
  }},
  {"shell/overlay.js", (const unsigned char[]){
    #embed "Files/shell/overlay.js" suffix(, 0)
  }},
  {"shell/pages.js", (const unsigned char[]){
    #embed "Files/shell/pages.js" suffix(, 0)
  }},
  {"shell/pane.js", (const unsigned char[]){
    #embed "Files/shell/pane.js" suffix(, 0)
  }},
  {"shell/selected-text.js", (const unsigned char[]){
    #embed "Files/shell/selected-text.js" suffix(, 0)
  }},
  {"shell/surface.js", (const unsigned char[]){
    #embed "Files/shell/surface.js" suffix(, 0)
  }},
  {"shell/workspace.js", (const unsigned char[]){
    #embed "Files/shell/workspace.js" suffix(, 0)
  }},
  {"storage.js", (const unsigned char[]){
    #embed "Files/storage.js" suffix(, 0)
  }},
  {"styles/charts.css", (const unsigned char[]){
    #embed "Files/styles/charts.css" suffix(, 0)
  }},
  {"styles/controls.css", (const unsigned char[]){
    #embed "Files/styles/controls.css" suffix(, 0)
  }},
  {"styles/layout.css", (const unsigned char[]){
    #embed "Files/styles/layout.css" suffix(, 0)
  }},
  {"styles/lists.css", (const unsigned char[]){
    #embed "Files/styles/lists.css" suffix(, 0)
  }},
  {"styles/overlays.css", (const unsigned char[]){
    #embed "Files/styles/overlays.css" suffix(, 0)
  }},
  {"styles/shell.css", (const unsigned char[]){
    #embed "Files/styles/shell.css" suffix(, 0)
  }},
  {"styles/theme.css", (const unsigned char[]){
    #embed "Files/styles/theme.css" suffix(, 0)
  }},
  {"token.js", (const unsigned char[]){
    #embed "Files/token.js" suffix(, 0)
  }},
};

const facet_web_page_file *facet_web_page_files(long *count) {
  *count = sizeof files / sizeof *files;
  return files;
}
