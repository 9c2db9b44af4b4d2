// Watches the page's socket, to know when the page and the workspace have nothing more to say to each other.

const REST_LIMIT_MS = 20000;
/** A window that is behind another may draw no frames. */
const FRAME_LIMIT_MS = 500;
/**
 * A message with no method is refused at once, after every change so far.
 * A ping could wait behind an action that waits for virtual time.
 */
const BARRIER = '{"jsonrpc":"2.0","id":"barrier"}';

/** Goes up with each message, and each thing that may lead to one. */
let activity = 0;
/** @type {WatchedSocket | undefined} */
let watched;
let passBarrier = () => {};

class WatchedSocket extends WebSocket {
  /** @param {string | URL} address @param {string[]} protocols */
  constructor(address, protocols) {
    super(address, protocols);
    watched = this;
    this.addEventListener("message", ({ data }) => {
      for (const line of data.split("\n").filter(Boolean)) {
        if (line.length < 1000 && JSON.parse(line).id === "barrier") passBarrier();
        else activity++;
      }
    });
    for (const type of ["open", "close"]) {
      this.addEventListener(type, () => {
        activity++;
        passBarrier();
      });
    }
  }

  /** @param {string} text */
  send(text) {
    activity++;
    super.send(text);
  }

  /** Resolves once Facet has taken a turn, or the socket has opened or closed. */
  barrier() {
    if (this.readyState === WebSocket.CLOSED) return undefined;
    if (this.readyState === WebSocket.OPEN) super.send(BARRIER);
    return new Promise((resolve) => {
      passBarrier = () => resolve(undefined);
    });
  }
}

Object.assign(globalThis, { WebSocket: WatchedSocket });
addEventListener("scroll", () => activity++, { capture: true });
// Facet says nothing while a step waits for a program, and the page would take that for a lost connection.
setInterval(() => watched?.onmessage?.(new MessageEvent("message", { data: "" })), 1000);

/** Resolves after the next frame, and so after what observes sizes and scrolling. */
const nextFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, FRAME_LIMIT_MS);
  });

/** Effects run after the turn that starts them, and a chart is drawn a frame after it is sized. So it takes two quiet rounds. */
export async function awaitRest() {
  const deadline = performance.now() + REST_LIMIT_MS;
  let quietCount = 0;
  while (quietCount < 2 && performance.now() < deadline) {
    const before = activity;
    await Promise.all([watched?.barrier(), nextFrame()]);
    quietCount = activity === before ? quietCount + 1 : 0;
  }
  for (const animation of document.getAnimations())
    if (animation.effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
  return { isAtRest: quietCount === 2, isConnected: watched?.readyState === WebSocket.OPEN };
}

/** Keeps the page from noticing that its run has ended, and so from trying to come back. */
export function hangUp() {
  if (watched) watched.onclose = null;
  Object.assign(globalThis, { fetch: () => new Promise(() => {}) });
}
