// The keys that work now, as a menu bar at the foot of the page. A click presses the key.

import { html, part, resize, set } from "../dom.js";
import { keyCaps, keyName, moved } from "../keys.js";

/** @import { Shown, Workspace } from "./workspace.js" */

/** @param {Shown} shown @param {Workspace} workspace */
export function showHints({ hints: all, focus, commands }, { keyboard }) {
  // These come and go with the notices, and must not push another from under the pointer.
  const passing = ["esc", ...(commands.find(({ name }) => name === "jobs")?.keys ?? [])];
  const hints = all.toSorted((a, b) => Number(passing.includes(a.keys)) - Number(passing.includes(b.keys)));
  const items = resize(part("hints"), hints.length, () => html("button"));
  for (const [index, { keys, action }] of hints.entries()) {
    const caps = keyCaps(keys);
    for (const cap of caps) set(cap, { "aria-hidden": true });
    const fresh = html(
      "button",
      { type: "button", role: "menuitem", tabindex: index ? -1 : 0 },
      ...caps,
      action,
    );
    // A click that began on one hint must not end on another.
    if (!items[index].isEqualNode(fresh)) {
      const hadFocus = items[index] === document.activeElement;
      items[index].replaceWith(fresh);
      items[index] = fresh;
      if (hadFocus) fresh.focus();
    }
    const item = items[index];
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
