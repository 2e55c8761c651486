/** What the transport last said about Python and its database, for the notices to draw. */

import { currentPath } from "../kit/base-path.js";
import { redraw } from "../kit/drawing/draw.js";

/** @import { State } from "./transport.js" */

export const runtime = {
  state: /** @type {State} */ ("starting"),
  /** The screen on which a request is waiting for Python, if one is. */
  awaitedOn: /** @type {string | null} */ (null),
  /** Takes the database back from another tab. */
  takeBack() {},
  /** @type {() => Promise<import("./worker/repair.js").Outcome | null>} */
  repair: async () => null,
};

export const isRunning = () => ["ready", "storage-full", "storage-refused"].includes(runtime.state);

/** @param {State} state */
export function noteState(state) {
  runtime.state = state;
  if (isRunning()) runtime.awaitedOn = null;
  redraw();
}

export function noteWaiting() {
  runtime.awaitedOn = currentPath();
  redraw();
}
