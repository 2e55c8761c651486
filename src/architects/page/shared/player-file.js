/** The player's file: a panel that downloads it, and loads one, saying what that added. */

import { h, redraw } from "../kit/drawing/draw.js";
import { isolated, say, t } from "../kit/i18n.js";
import { Refusal, reasonOf, request, routeUrl } from "../kit/server/api.js";
import { currentPlayer, ownName, requestAsPlayer, updatePlayer } from "../kit/server/players.js";
import { panel, problemLine } from "../ui/blocks.js";
import { button, linkButton } from "../ui/controls.js";
import { saveFile } from "../ui/download/download-and-print.js";
import { glyph } from "../ui/glyph.js";
import { refreshNotes } from "./notes.js";
import { keep, playAs } from "./player/switching.js";
import { askForText, askWhose, ownerOf } from "./player-file-sheets.js";
import { privateSite } from "./private-site.js";
import { serverInfo } from "./server-info.js";
import { sendUnsent } from "./unsent.js";
import "./player-file.css";

/** @import { DevicePlayer } from "../kit/server/players.js" */

export class PlayerFile {
  /** @type {import("../kit/i18n.js").Text | null} */
  #problem = null;
  /** @type {Record<string, number> | null} How many entries the last file added, by section. */
  #added = null;
  /** @type {DevicePlayer | null} The player who was made for somebody else's file. */
  #newcomer = null;
  #isLoading = false;
  #onAdded;

  /** @param {() => unknown} [onAdded] For the player's page itself. Elsewhere, the panel links to it. */
  constructor(onAdded) {
    this.#onAdded = onAdded;
  }

  draw() {
    const onchange = (/** @type {any} */ { target }) => {
      const [file] = target.files;
      target.value = ""; // Choosing the same file again must count as a change.
      return file && this.#load(file);
    };
    // No `accept`: Android's pickers hide files whose type they do not know, and a chat may rename one.
    const input = h("input", { type: "file", "data-key": "file.load", disabled: this.#isLoading, onchange });
    const look = `button covered ${currentPlayer() ? "" : "primary"}`;
    return panel(
      this.#onAdded && t("file.title"),
      h("p", null, t(currentPlayer() ? "file.about" : "file.about.nobody")),
      h(
        "div",
        { class: "player-file-buttons" },
        currentPlayer() && button("file.download", "download", downloadPlayerFile),
        !privateSite.isOutsider &&
          h(
            "label",
            { class: look, "aria-busy": this.#isLoading || null },
            input,
            glyph("upload"),
            t("file.load"),
          ),
      ),
      privateSite.isOutsider ? privateSite.note() : button("file.paste", null, () => this.#paste(), "quiet"),
      problemLine(this.#problem),
      h("p", { class: "player-file-news", role: "status" }, this.#news()),
      this.#onward(),
    );
  }

  #news() {
    if (this.#isLoading) return t("file.loading");
    if (!this.#added) return null;
    const counts = Object.entries(this.#added).filter(([, count]) => count > 0);
    const things = counts.map(([section, count]) => t(`file.added.${section}`, { count }));
    return things.length > 0 ? t("file.added", { things: say(things) }) : t("file.nothing_new");
  }

  #onward() {
    const newcomer = this.#newcomer;
    if (!newcomer)
      return this.#added && !this.#onAdded && linkButton("file.to_page", "next", "/me", "primary");
    const words = { key: "file.play_as", params: { name: isolated(newcomer.name) } };
    return button(words, "next", () => playAs(newcomer, "/me"), "primary");
  }

  /** For WeChat, where a file can only be copied as text. */
  async #paste() {
    const text = await askForText();
    if (text) await this.#load(new File([text], "pasted.json"));
  }

  /** @param {File} file */
  async #load(file) {
    [this.#problem, this.#added, this.#newcomer] = [null, null, null];
    try {
      // Check the size here: the server drops a much larger upload before the browser can read the error.
      const most = (await serverInfo()).player_file_bytes;
      if (file.size > most)
        throw new Refusal(
          { key: "player_file.too_large", params: { megabytes: Math.floor(most / 2 ** 20) } },
          413,
        );
      const owner = await ownerOf(file);
      const whose = owner && ownName() && owner !== ownName() ? await askWhose(owner) : "mine";
      if (!whose) return;
      this.#isLoading = true;
      redraw();
      await (whose === "mine" ? this.#addToMine(file) : this.#addToNewcomer(file));
    } catch (error) {
      this.#problem = reasonOf(error);
    } finally {
      this.#isLoading = false;
    }
  }

  /** @param {File} file */
  async #addToMine(file) {
    const { added, name, face } = await requestAsPlayer("/me/import", { body: file });
    updatePlayer(currentPlayer()?.token ?? "", { name, face });
    this.#added = added;
    await Promise.all([refreshNotes("plan"), this.#onAdded?.()]);
  }

  /** @param {File} file */
  async #addToNewcomer(file) {
    const made = await request("/players", { body: {} });
    const { added } = await request("/me/import", { body: file, token: made.token });
    [this.#newcomer, this.#added] = [await keep(made), added];
  }
}

export async function downloadPlayerFile() {
  await sendUnsent(); // The file must have the latest answers and entries.
  const link = await requestAsPlayer("/me/export/link");
  if (link) await saveFile(routeUrl(link.route));
}
