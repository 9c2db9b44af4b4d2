// The keys that work now, as a menu bar at the foot of the page. A click presses the key.

import { html, part, resize, set } from "../dom.js";
import { keyCaps, keyName, moved } from "../keys.js";

/** @import { Shown, Workspace } from "./workspace.js" */

/** @param {Shown} shown @param {Workspace} workspace */
export function showHints({ hints, focus }, { keyboard }) {
  const items = resize(part("hints"), hints.length, () =>
    html("button", { type: "button", role: "menuitem" }),
  );
  for (const [index, item] of items.entries()) {
    const { keys, action } = hints[index];
    const caps = keyCaps(keys);
    for (const cap of caps) set(cap, { "aria-hidden": true });
    const content = html("span", {}, ...caps, action);
    // A click that has begun on what is replaced would be lost.
    if (!item.firstChild?.isEqualNode(content)) item.replaceChildren(content);
    item.tabIndex = index ? -1 : 0;
    // In the place that the hint was for, though the focus may just have left it.
    item.onclick = () => keyboard.press(keys, { focus });
    item.onkeydown = (event) => {
      const next = moved({ left: "up", right: "down" }[keyName(event)] ?? "", index, items.length, 1);
      if (next === undefined) return;
      event.preventDefault();
      items[next].focus();
    };
  }
  part("hints").hidden = items.length === 0;
}
