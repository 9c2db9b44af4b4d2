// The whole page: it asks to be shown a viewer, and passes what Facet says to the parts that draw it.

import { applyTheme } from "../colors.js";
import { Connection } from "../connection.js";
import { part, setText } from "../dom.js";
import { patched } from "../patch.js";
import { Focus } from "./focus.js";
import { showHints } from "./hints.js";
import { Keyboard } from "./keyboard.js";
import { Notices } from "./notices.js";
import { Overlay } from "./overlay.js";
import { featuresOf, Pages } from "./pages.js";
import { Pane } from "./pane.js";

/** @import { TreeNode } from "../nodes/view.js" */
/**
 * The result of `show`, as in docs/protocol.md.
 * @typedef {object} Shown
 * @property {string} name
 * @property {boolean} canControl
 * @property {number} messageLimit
 * @property {Record<string, unknown>} theme
 * @property {{id: string, title: string}[]} features
 * @property {{title: string, layout: Layout}[]} pages
 * @property {number} page
 * @property {number[]} alertingPages
 * @property {{feature: string | null, node: string | null, request: number}} focus
 * @property {number} moment
 * @property {string[]} keys
 * @property {string[]} claims
 * @property {Hint[]} hints
 * @property {{name: string, keys: string[]}[]} commands
 * @property {Notice[]} notices
 * @property {number} droppedNotices
 * @property {ShownOverlay | null} overlay
 */
/**
 * @typedef {{feature?: string, row?: Layout[], column?: Layout[], size?: number, weight?: number}} Layout
 * @typedef {{keys: string, action: string}} Hint
 * @typedef {{id: number, kind: string, label: string, text: string, isUrgent: boolean, hasOutput: boolean}} Notice
 * @typedef {{id: number, kind: string, title: string, view: TreeNode}} ShownOverlay
 */

const STATUS = {
  open: "",
  lost: "Not connected, so what you see may be out of date. Trying again…",
  refused: "This address is not valid for the Facet that is running. Open the one that it shows.",
  full: "Facet has as many tabs as it allows. Trying again…",
};

/** The commands that have a button in the header, whose id is their name. */
const HEADER_COMMANDS = ["palette", "help"];

export class Workspace {
  canControl = false;
  /** What is drawn of this connection's viewer. @type {Shown | undefined} */
  shown;
  /** @type {Map<string, Pane>} */
  panes = new Map();
  /** @type {Overlay | undefined} */
  overlay;
  pages = new Pages(this);
  focus = new Focus(this);
  keyboard = new Keyboard(this);
  notices = new Notices(this);

  /** @param {string} token */
  constructor(token) {
    this.connection = new Connection(
      token,
      (method, params) => this.#receive(method, params),
      (status) => {
        setText(part("status"), STATUS[status]);
        document.body.classList.toggle("stale", status !== "open");
        if (status === "open") this.keyboard.pauseUntil(this.#begin());
        else this.#forgetViewer();
      },
    );
    for (const name of HEADER_COMMANDS) part(name).onclick = () => this.steer("command", { name });
    // A click on these leaves the focus in its pane, where the next key is meant to go.
    for (const id of [...HEADER_COMMANDS, "hints", "jobs", "notices"]) {
      part(id).onmousedown = (event) => {
        if (/** @type {Element} */ (event.target).closest("button")) event.preventDefault();
      };
    }
  }

  /** Makes a request, and says so if it fails. @param {string} method @param {object} params */
  async ask(method, params) {
    try {
      await this.connection.request(method, params);
    } catch (/** @type {any} */ error) {
      this.notices.warn(error.message);
    }
  }

  /** Asks for something that later keys must wait for. @param {string} method @param {object} params */
  steer(method, params) {
    this.keyboard.waitFor(this.ask(method, params));
  }

  /** Each connection has a new viewer, which is taken to where the tab was before anything is drawn. */
  async #begin() {
    const resume = sessionStorage.getItem("viewer") ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    sessionStorage.setItem("viewer", resume);
    let shown = await this.connection.request("show", { resume });
    const page = this.pages.remembered(shown) ?? shown.page;
    if (page !== shown.page) {
      this.ask("page", { page });
      shown = await this.connection.request("show");
    }
    this.#draw(shown);
  }

  #forgetViewer() {
    this.shown = undefined;
    for (const pane of this.panes.values()) pane.isSubscribed = false;
    if (!this.overlay) return;
    this.notices.warn(`“${this.overlay.title}” has closed, as the connection was lost.`);
    this.#drawOverlay(null);
    this.pages.focused?.focus();
  }

  /** @param {string} method @param {any} params */
  #receive(method, params) {
    if (method === "changed") this.panes.get(params.feature)?.patch(params.patch);
    if (method === "shown" && this.shown) this.#draw(patched(this.shown, params.patch));
    if (method === "copy") this.notices.copy(params.text);
    if (method === "open") this.notices.open(params.url);
  }

  /** @param {Shown} shown */
  #draw(shown) {
    const old = this.shown;
    /** @param {(keyof Shown)[]} names */
    const changed = (...names) => names.some((name) => shown[name] !== old?.[name]);
    this.shown = shown;
    this.canControl = shown.canControl;
    this.connection.messageLimit = shown.messageLimit;
    setText(part("name"), shown.name);
    part("mode").hidden = shown.canControl;
    for (const id of HEADER_COMMANDS) part(id).hidden = !shown.commands.some(({ name }) => name === id);
    if (changed("theme")) applyTheme(shown.theme);
    if (changed("features", "pages")) this.#listPanes(shown);

    const wasAt = this.pages.focused;
    const isRearranged = changed("features", "pages", "page") && this.pages.show(shown);
    this.pages.mark(shown.alertingPages);
    const isUncovered = this.#drawOverlay(shown.overlay);
    const { feature, node, request } = shown.focus;
    if (!old && wasAt && this.pages.visible.includes(wasAt)) this.focus.moveTo(wasAt.id);
    else if (old && request !== old.focus.request) this.focus.moveTo(feature, node ?? undefined);
    else if (isRearranged && part("pages").matches(":has(:focus-visible)")) this.focus.place = undefined;
    // What the viewer says while it has yet to hear of a click is about to be overruled.
    else if (
      isRearranged ||
      isUncovered ||
      (feature !== old?.focus.feature && feature !== wasAt?.id && this.focus.isKnown)
    )
      this.focus.moveTo(feature);

    if (!this.overlay) showHints(shown, this);
    else if (changed("hints") || shown.overlay?.id !== old?.overlay?.id) this.overlay.showHints(shown.hints);
    if (changed("notices", "droppedNotices")) this.notices.show(shown.notices, shown.droppedNotices);
    this.keyboard.follow(shown.moment, shown.keys);
  }

  /** Returns whether the last overlay has closed. @param {ShownOverlay | null} shown */
  #drawOverlay(shown) {
    const old = this.overlay;
    if (shown?.id !== old?.id) {
      old?.element.remove();
      this.overlay = shown ? new Overlay(shown, this) : undefined;
    }
    if (shown) this.overlay?.draw(shown.view);
    if (this.overlay !== old) this.overlay?.focus();
    return Boolean(old) && !shown;
  }

  /** @param {Shown} shown */
  #listPanes({ features, pages }) {
    const old = this.panes;
    this.panes = new Map(features.map(({ id }) => [id, old.get(id) ?? new Pane(id, this)]));
    const groups = pages.map((page) => featuresOf(page.layout));
    for (const { id, title } of features) {
      // A screen reader lists regions by name, so two on one page need different ones.
      const neighbours = groups.filter((ids) => ids.includes(id)).flat();
      const isShared = features.some(
        (other) => other.id !== id && other.title === title && neighbours.includes(other.id),
      );
      const pane = this.panes.get(id);
      if (pane) pane.title = isShared ? `${title} (${id})` : title;
    }
  }
}
