/** "Who's playing?": this device's players, everybody on the server's own computer, and the ways to add one. */

import { IS_POCKET } from "../../kit/constants.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { request } from "../../kit/server/api.js";
import { currentPlayer } from "../../kit/server/players.js";
import { newRequestKey } from "../../kit/server/request-key.js";
import { buttonRow, stack } from "../../ui/blocks.js";
import { button, linkButton } from "../../ui/controls.js";
import { FieldForm, FOCUSED, NAME } from "../../ui/field-form.js";
import { showSheet } from "../../ui/sheet.js";
import { privateSite } from "../private-site.js";
import { ComputersPlayers } from "./computers-players.js";
import { faceButtons, NameFilter } from "./face-buttons.js";
import { checkPlayers, keep, knownPlayers, playAs } from "./switching.js";

/** @import { Person } from "./types.js" */

export async function openWho() {
  const [others, filter] = [new ComputersPlayers(), new NameFilter()];
  await others.load(); // Before the sheet opens, so that no face moves under a finger.
  checkPlayers().catch(() => {});
  /** @param {Person} person */
  const pick = (person) => (person.player === currentPlayer()?.player ? sheet.close() : others.pick(person));
  const content = () => {
    const here = knownPlayers().map(
      (each) => others.all.find(({ player }) => player === each.player) ?? each,
    );
    const everybody = [...here, ...others.all.filter((each) => !here.includes(each))];
    return stack(
      everybody.length === 0 && h("p", null, t("who.nobody")),
      filter.field(everybody),
      faceButtons(filter.narrow(everybody), pick, currentPlayer()?.player),
      buttonRow(
        !privateSite.isOutsider && button("who.add", "plus", openNewPlayer),
        IS_POCKET
          ? linkButton("file.have_one", "upload", "/file")
          : linkButton("who.sign_in", "person", "/sign-in"),
      ),
      currentPlayer() && linkButton("who.account", "settings", "/account"),
    );
  };
  const sheet = showSheet({ name: "who", title: () => t("who.title"), content });
}

function openNewPlayer() {
  const key = newRequestKey();
  /** @param {string} name */
  const onsubmit = async (name) => {
    const made = await request("/players", { body: { name, request_key: key } });
    await playAs(await keep(made));
  };
  const form = new FieldForm({ label: "who.name", action: "who.add.submit", value: "", onsubmit });
  const content = () => stack(h("p", null, t("who.add.about")), form.draw({ ...NAME, ...FOCUSED }));
  showSheet({ name: "new-player", title: () => t("who.add"), content });
}
