/** Signing in on this device: by a face, by name and key, by asking, or by a link from another device. */

import { currentAddress } from "../../kit/base-path.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { Refusal, reasonOf, request } from "../../kit/server/api.js";
import { ComputersPlayers } from "../../shared/player/computers-players.js";
import { faceButtons, NameFilter } from "../../shared/player/face-buttons.js";
import { checkPlayers, knownPlayers, signInAs } from "../../shared/player/switching.js";
import { IS_PRIVATE } from "../../shared/private-site.js";
import { panel, problemLine } from "../../ui/blocks.js";
import { busyWhile, button, linkButton, page } from "../../ui/controls.js";
import { keepEnterForInputMethod, NAME } from "../../ui/field-form.js";
import { mountTitled, routeOf } from "../../ui/router.js";
import { Asking } from "./asking.js";
import { showLink } from "./link.js";

const KEY = {
  name: "key",
  autocomplete: "off",
  autocapitalize: "characters",
  autocorrect: "off",
  spellcheck: "false",
};

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, visit) {
  const { query, signal } = visit;
  // A second link that is opened in this tab differs only in its fragment, so the browser does not load it.
  addEventListener("hashchange", () => currentAddress().hash && location.reload(), { signal });
  const secret = currentAddress().hash.slice(1);
  if (secret) return showLink(root, secret, signal);

  const wanted = query.get("next") ?? "/";
  const next = /^\/(?![/\\])/.test(wanted) && routeOf(wanted.split("?")[0]) ? wanted : "/";
  const typed = { name: query.get("name") ?? "", key: "" };
  const [others, filter, asking] = [new ComputersPlayers(), new NameFilter(), new Asking(next, signal)];
  await Promise.all([others.load(), checkPlayers().catch(() => {})]);
  /** @type {import("../../kit/i18n.js").Text | null} */
  let problem = null;
  /** @type {(action: () => Promise<unknown>) => () => Promise<void>} */
  const showingProblems = (action) => async () => {
    problem = asking.problem = null;
    await action().catch((error) => (problem = reasonOf(error)));
  };
  const signIn = showingProblems(async () => {
    if (!typed.key.trim()) throw new Refusal({ key: "sign_in.no_key" }, 400);
    const admitted = await request("/players/sign-in", { body: typed });
    await signInAs({ ...admitted, key: typed.key.normalize("NFKC").toUpperCase().trim() }, next);
  });
  /** @type {(field: "name" | "key", props: Props) => Child} */
  const input = (field, props) => {
    const oninput = (/** @type {any} */ event) => (typed[field] = event.target.value);
    const own = { value: typed[field], oninput, onkeydown: keepEnterForInputMethod };
    return h("label", { class: "field" }, t(`sign_in.${field}`), h("input", { ...props, ...own }));
  };
  const form = () =>
    h(
      "form",
      { class: "stack", novalidate: true, onsubmit: busyWhile(signIn) },
      input("name", NAME),
      input("key", { ...KEY, placeholder: "XXXXX-XXXXX", enterkeyhint: "go" }),
      problemLine(problem ?? asking.problem),
      h("button", { class: "button primary", "data-key": "sign_in.submit" }, t("sign_in.submit")),
    );
  const draw = () => {
    if (asking.isWaiting) return page(t("sign_in.title"), panel(null, asking.draw()));
    /** @type {import("../../shared/player/types.js").Person[]} */
    const faces = others.all.length > 0 ? others.all : knownPlayers();
    return page(
      t("sign_in.title"),
      faces.length > 0 &&
        panel(
          t("who.title"),
          filter.field(faces),
          faceButtons(filter.narrow(faces), (person) => others.pick(person, next)),
        ),
      panel(t("sign_in.by_key"), form()),
      panel(
        t("sign_in.other_ways"),
        h("p", null, t(IS_PRIVATE ? "sign_in.ask.owner" : "sign_in.ask.about")),
        button(
          "sign_in.ask",
          "people",
          showingProblems(() => asking.start(typed.name)),
        ),
        h("p", { class: "muted" }, t("sign_in.scan", { screen: t("who.account") })),
        linkButton("file.have_one", "upload", "/file"),
      ),
    );
  };
  mountTitled(root, "sign_in.title", draw, signal);
}
