/** The questions that loading a player's file may need: its pasted text, and whose file it is. */

import { h } from "../kit/drawing/draw.js";
import { isolated, t } from "../kit/i18n.js";
import { ownName } from "../kit/server/players.js";
import { stack } from "../ui/blocks.js";
import { button } from "../ui/controls.js";
import { showSheet } from "../ui/sheet.js";

/** Resolves once the sheet has closed, with nothing if the player gave up. */
export function askForText() {
  let [typed, given] = ["", ""];
  const oninput = (/** @type {any} */ event) => (typed = event.target.value);
  const submit = () => {
    given = typed;
    sheet.close();
  };
  const field = () =>
    h("textarea", { rows: 5, spellcheck: "false", "data-key": "pasted", value: typed, oninput });
  const content = () =>
    stack(
      h("label", { class: "field" }, t("file.paste.about"), field()),
      button("file.paste.load", "upload", submit, "primary"),
    );
  const sheet = showSheet({ name: "paste-file", title: () => t("file.load"), content });
  return sheet.closed.then(() => given);
}

/**
 * The name near the start of a player's file, if there is one.
 * @param {File} file
 * @returns {Promise<string | null>}
 */
export async function ownerOf(file) {
  const start = new Uint8Array(await file.slice(0, 1000).arrayBuffer());
  const text = new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[start[0]] ?? "utf-8").decode(start);
  const name = /"architects-player"[^[]*?"name":\s*("(?:[^"\\\n]|\\["\\/]|\\u[\da-fA-F]{4})*")/.exec(text);
  return name && JSON.parse(name[1]);
}

/**
 * On a shared tablet, one person's file must not end up among another's games: that cannot be undone.
 * @param {string} owner
 * @returns {Promise<"mine" | "theirs" | null>}
 */
export function askWhose(owner) {
  /** @type {"mine" | "theirs" | null} */
  let whose = null;
  const answer = (/** @type {typeof whose} */ given) => () => {
    whose = given;
    sheet.close();
  };
  const params = { owner: isolated(owner), name: isolated(ownName()) };
  const content = () =>
    stack(
      h("p", null, t("file.whose.about", params)),
      button({ key: "file.whose.theirs", params }, null, answer("theirs"), "primary"),
      button({ key: "file.whose.mine", params }, null, answer("mine")),
    );
  const sheet = showSheet({ name: "whose-file", title: () => t("file.whose"), content });
  return sheet.closed.then(() => whose);
}
