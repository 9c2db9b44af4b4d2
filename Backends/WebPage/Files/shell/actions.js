// Sending an action, after any form and question that it has.

import { button, html, newID, setText } from "../dom.js";
import { onKey } from "../keys.js";
import { notify } from "./notices.js";
import { closeOverlay, showOverlay } from "./overlay.js";

/** @import { Action } from "./workspace.js" */
/** @import { Pane } from "./pane.js" */
/** @typedef {{name: string, prompt: string, text?: string, isSecret?: boolean, choices?: unknown[]}} Field */

/** @param {Pane} pane @param {Action} action */
export const labelOf = (pane, action) => `${pane.title}: ${action.label}`;

/**
 * For a key it asks for arguments only if the action cannot do without; `asks` is for the palette.
 * @param {Pane} pane @param {Action} action
 */
export async function startAction(pane, action, asks = false) {
  const { connection } = pane.workspace;
  const named = { feature: pane.id, action: action.name };
  const title = labelOf(pane, action);

  /** @param {object} given */
  async function send(given) {
    const answer = connection.request("send", { ...named, ...given, wait: action.replies });
    if (!action.replies) return void (await answer);
    // A reply may take long, and keys should not wait for it. A refusal comes before the ping's answer.
    let isRefused = true;
    answer.then(
      ({ reply }) =>
        reply === undefined || notify(typeof reply === "string" ? reply : JSON.stringify(reply), "reply"),
      (error) => isRefused || notify(`${title}: ${error.message}`, "warning"),
    );
    await Promise.race([answer, connection.request("ping")]);
    isRefused = false;
  }

  /** @param {{ticket?: number, fields?: Field[], question?: string}} step */
  function follow({ ticket, fields, question }) {
    /** @param {object} [text] */
    const proceed = async (text) => follow(await connection.request("proceed", { ticket, text }));
    if (fields) showForm(pane, title, action.help, fields, proceed);
    else if (question !== undefined) showQuestion(pane, title, question, proceed);
    else if (document.querySelector(".overlay form")) closeOverlay();
  }

  try {
    if (action.isFromConfig) return follow(await connection.request("prepare", named));
    const refusal = asks ? undefined : await send({}).catch((error) => error);
    if (!asks && refusal?.code !== "invalid") {
      if (refusal) throw refusal;
      return;
    }
    const { fields } = await connection.request("prepare", named);
    if (fields?.length) {
      showForm(pane, title, action.help, fields, (text) => send({ text }).then(closeOverlay));
    } else if (fields === null && asks) {
      // A process plugin does not say what its actions take.
      const field = { name: "arguments", prompt: "a JSON object (optional)" };
      showForm(pane, title, action.help, [field], async (text) => {
        await send({ args: JSON.parse(text.arguments || "{}") });
        closeOverlay();
      });
    } else if (refusal) throw refusal;
    else await send({});
  } catch (/** @type {any} */ error) {
    notify(`${title}: ${error.message}`, "warning");
  }
}

/**
 * If `submit` fails, the form says why and keeps what was typed.
 * @param {Pane} pane @param {string} title @param {string} help @param {Field[]} fields @param {(text: Record<string, string>) => Promise<void>} submit
 */
function showForm(pane, title, help, fields, submit) {
  const failure = html("p", { role: "alert", class: "failure" });
  const form = html("form", {}, html("p", { class: "muted" }, help));
  const inputs = fields.map(({ name, prompt, text, isSecret, choices = [] }) => {
    const offers = html(
      "datalist",
      { id: newID() },
      ...choices.map((choice) => html("option", {}, String(choice))),
    );
    const input = html("input", {
      type: isSecret ? "password" : "text",
      // A browser offers only the choices that match what the field holds.
      placeholder: (choices.length && text) || prompt,
      value: choices.length ? undefined : text,
      autocomplete: "off",
      list: choices.length ? offers.id : undefined,
    });
    form.append(html("label", {}, html("span", {}, name), input), offers);
    return input;
  });
  const confirm = html("button", { class: "primary" }, "Confirm");
  form.append(failure, html("div", { class: "buttons" }, button("Cancel", closeOverlay), confirm));
  for (const [index, input] of inputs.slice(0, -1).entries()) {
    onKey(input, (key) => {
      if (key === "enter") inputs[index + 1].focus();
      return key === "enter";
    });
  }
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (confirm.disabled) return;
    confirm.disabled = true;
    const texts = Object.fromEntries(
      fields.map(({ name, text = "", choices }, index) => [
        name,
        inputs[index].value || (choices?.length ? text : ""),
      ]),
    );
    await pane.workspace.keyboard.waitFor(submit(texts).catch((error) => setText(failure, error.message)));
    confirm.disabled = false;
  };
  showOverlay(title, form);
}

/** @param {Pane} pane @param {string} title @param {string} question @param {() => Promise<void>} agree */
function showQuestion(pane, title, question, agree) {
  const confirm = () => {
    closeOverlay();
    pane.workspace.keyboard.waitFor(
      agree().catch((error) => notify(`${title}: ${error.message}`, "warning")),
    );
  };
  const text = html("p", { id: newID() }, question);
  const yes = button("Yes", confirm, { class: "primary", autofocus: "" });
  const dialog = showOverlay(title, text, html("div", { class: "buttons" }, button("No", closeOverlay), yes));
  dialog.role = "alertdialog";
  dialog.setAttribute("aria-describedby", text.id);
  onKey(dialog, (key, event) => {
    // A key that is still held from before the question does not answer it.
    if (event.repeat) return true;
    if (key === "y") confirm();
    if (key === "n") closeOverlay();
    return key === "y" || key === "n";
  });
}
