/** The backups on the server's own computer: making, downloading and restoring one. */

import { Refusal, request } from "../shell/api.js";
import { confirmFirst } from "../shell/confirm.js";
import { h } from "../shell/draw.js";
import { glyph } from "../shell/glyphs.js";
import { languageTag, t } from "../shell/i18n.js";
import { toast } from "../shell/notices.js";
import { button } from "../shell/widgets.js";

/** @typedef {{name: string, kind: string, made_at: number, size: number}} Backup */

const PATH = "/api/v1/computer/backups";
const SHOWN_AT_FIRST = 4;
const RESTART_MS = 1000;
const MOST_LOOKS = 120;

export class Backups {
  /** @type {Backup[]} */
  #listed = [];
  #folder = "";
  #showsAll = false;

  async look() {
    const answer = await request(PATH);
    this.#listed = answer.backups;
    this.#folder = answer.folder;
    return answer;
  }

  async #make() {
    await request(PATH, { body: {} });
    await this.look();
    toast({ key: "backups.made" });
  }

  /** @param {Backup} backup The server stops for this, and is back within seconds. */
  async #restore(backup) {
    await request(`${addressOf(backup)}/restore`, { body: {} });
    for (let looks = 0; looks < MOST_LOOKS; looks++) {
      await new Promise((resolve) => setTimeout(resolve, RESTART_MS));
      const answer = await this.look().catch(() => ({ restoring: true }));
      if (answer.restoring) continue;
      if (answer.restore_problem) throw new Refusal(answer.restore_problem, 409);
      return;
    }
    throw new Refusal({ key: "shell.unreachable" }, 0);
  }

  draw() {
    const shown = this.#showsAll ? this.#listed : this.#listed.slice(0, SHOWN_AT_FIRST);
    const rows = shown.map((backup) => this.#row(backup));
    return [
      h("p", null, t("backups.about")),
      h(
        "div",
        { class: "row" },
        button("backups.make", "plus", () => this.#make()),
      ),
      rows.length > 0 ? h("ul", { class: "backups" }, rows) : h("p", { class: "muted" }, t("backups.none")),
      shown.length < this.#listed.length &&
        button("backups.show_all", "down", () => (this.#showsAll = true), "quiet"),
      h("small", { class: "muted backups-folder" }, t("backups.folder"), h("code", null, this.#folder)),
    ];
  }

  /** @param {Backup} backup */
  #row(backup) {
    const tag = languageTag();
    const when = new Date(backup.made_at * 1000).toLocaleString(tag, {
      dateStyle: "long",
      timeStyle: "short",
    });
    const size = `${Math.max(0.1, backup.size / 1e6).toLocaleString(tag, { maximumFractionDigits: 1 })} MB`;
    const restore = async () => {
      await this.#restore(backup);
      // Once the sheet has closed, or the message would go with it.
      setTimeout(toast, 100, { key: "backups.restored", params: { when } });
    };
    const download = { class: "button", href: addressOf(backup), download: backup.name };
    return h(
      "li",
      { class: "row", key: backup.name, "data-kind": backup.kind },
      h(
        "div",
        null,
        h("b", null, when),
        h("small", { class: "muted" }, `${t(`backup.kind.${backup.kind}`)} · ${size}`),
      ),
      h(
        "div",
        { class: "row" },
        h("a", download, glyph("download"), t("backups.download")),
        button("backups.restore", "again", () => confirmFirst("backups.restore", restore, { when })),
      ),
    );
  }
}

/** @param {Backup} backup */
function addressOf({ name }) {
  return `${PATH}/${encodeURIComponent(name)}`;
}
