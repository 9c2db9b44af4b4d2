// The whole page: it passes what Facet says to the parts that show it.

import { applyTheme } from "../colors.js";
import { Connection } from "../connection.js";
import { part, setText } from "../dom.js";
import { showHelp, showHints } from "./help.js";
import { Keyboard } from "./keyboard.js";
import { copy, notify, openAddress, showReload } from "./notices.js";
import { featuresOf, Pages } from "./pages.js";
import { showPalette } from "./palette.js";
import { Pane } from "./pane.js";

/**
 * @typedef {{name: string, label: string, help: string, keys: string[], repeats?: boolean, replies?: boolean, isFromConfig?: boolean}} Action
 * @typedef {{feature?: string, row?: Layout[], column?: Layout[], size?: number, weight?: number}} Layout
 * @typedef {{name: string, features: {id: string, title: string}[], pages: {title: string, layout: Layout}[], focus: (string | null)[], startPage?: string, theme: Record<string, unknown>, isMonochrome: boolean, canControl: boolean, messageLimit: number, commands: Action[], actions: Record<string, Action[]>}} Outline
 */

const STATUS = {
  open: "",
  lost: "Not connected, so what you see may be out of date. Trying again…",
  refused: "This address is not valid for the Facet that is running. Open the one that it shows.",
  full: "Facet has as many tabs as it allows. Trying again…",
};

export class Workspace {
  canControl = false;
  /** @type {Map<string, Pane>} */
  panes = new Map();
  /** The workspace's own that a browser can do, with their keys. @type {(Action & {run: () => void})[]} */
  commands = [];
  pages = new Pages(this);
  keyboard = new Keyboard(this);

  /** @param {string} token */
  constructor(token) {
    this.connection = new Connection(
      token,
      (method, params) => this.#receive(method, params),
      (status) => {
        setText(part("status"), STATUS[status]);
        document.body.classList.toggle("stale", status !== "open");
        if (status !== "open") for (const pane of this.panes.values()) pane.isSubscribed = false;
      },
    );
    part("palette").onclick = () => showPalette(this);
    part("help").onclick = () => showHelp(this);
    // A click on these leaves the focus in its pane, where the next key is meant to go.
    for (const id of ["palette", "help", "notices"]) {
      part(id).onmousedown = (event) => {
        if (event.target instanceof HTMLButtonElement) event.preventDefault();
      };
    }
    document.addEventListener("focusin", () => showHints(this));
  }

  /** @param {string} method @param {any} params */
  #receive(method, params) {
    if (method === "changed") this.panes.get(params.feature)?.patch(params.patch);
    if (method === "workspace") this.#show(params);
    if (method === "notice") notify(params.text, params.kind);
    if (method === "reloaded") showReload(params.problem);
    if (method === "copy") copy(params.text);
    if (method === "open") openAddress(params.url);
    if (method === "focus") this.pages.reveal(params.feature, params.node ?? undefined);
  }

  /** @param {Outline} outline */
  #show(outline) {
    this.canControl = outline.canControl;
    this.connection.messageLimit = outline.messageLimit;
    applyTheme(outline.theme, outline.isMonochrome);
    setText(part("name"), outline.name);
    part("mode").hidden = outline.canControl;
    part("palette").hidden = !outline.canControl;

    // Quitting is left out, as one tab must not end the run for everyone by a slip. Tab is the browser's.
    /** @type {Record<string, () => void>} */
    const deeds = {
      help: () => showHelp(this),
      next_page: () => this.pages.step(1),
      previous_page: () => this.pages.step(-1),
      next_pane: () => this.pages.focusNextPane(),
      ...(outline.canControl && { palette: () => showPalette(this) }),
    };
    this.commands = outline.commands
      .filter(({ name }) => deeds[name])
      .map((command) => ({ ...command, run: deeds[command.name] }));

    const old = this.panes;
    this.panes = new Map(outline.features.map(({ id }) => [id, old.get(id) ?? new Pane(id, this)]));
    for (const { id, title } of outline.features) {
      // A screen reader lists regions by name, so two on one page need different ones.
      const neighbours = outline.pages
        .map((page) => featuresOf(page.layout))
        .filter((ids) => ids.includes(id))
        .flat();
      const isShared = outline.features.some(
        (other) => other.id !== id && other.title === title && neighbours.includes(other.id),
      );
      this.panes.get(id)?.describe(isShared ? `${title} (${id})` : title, outline.actions[id] ?? []);
    }
    this.pages.show(outline);
    showHints(this);
  }
}
