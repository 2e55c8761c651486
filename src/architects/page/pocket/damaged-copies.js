/** The damaged databases that a repair has set aside. A player can download or delete each. */

import { BASE_PATH } from "../kit/base-path.js";
import { isoDay } from "../kit/dates.js";
import { h, redraw } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { confirmFirst } from "../ui/confirm.js";
import { button } from "../ui/controls.js";
import { IN_WECHAT } from "../ui/download/download-and-print.js";
import { saveBlob } from "../ui/download/save-blob.js";
import { Store } from "./worker/indexed-db.js";

const store = new Store(`architects-database:${BASE_PATH}`);
/** @type {number[]} When each was set aside, in milliseconds. */
let times = [];

export async function findDamagedCopies() {
  const listing = store.transact("readonly", (records) => records.getAllKeys(IDBKeyRange.lowerBound([])));
  times = (await listing.catch(() => null))?.result.flat().map(Number) ?? [];
  redraw();
}

/** A line and its buttons for each copy. */
export const damagedCopies = () =>
  times.map((time) => [
    h("p", null, t("pocket.copy", { date: time / 1000 })),
    !IN_WECHAT && button("pocket.copy.download", "download", () => download(time)),
    button(
      "pocket.copy.delete",
      "trash",
      () => confirmFirst("pocket.copy.delete", () => remove(time)),
      "quiet",
    ),
  ]);

/** @param {number} time */
async function download(time) {
  const { result } = await store.transact("readonly", (records) => records.get([time]));
  if (!result) return findDamagedCopies(); // Another tab has deleted it.
  saveBlob(new Blob([result]), `architects-damaged-${isoDay(new Date(time))}.db`);
}

/** @param {number} time */
async function remove(time) {
  await store.transact("readwrite", (records) => records.delete([time]));
  await findDamagedCopies();
}
