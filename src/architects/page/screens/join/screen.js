/** Finding a table or a club's evening by its code: typed at /join, or in the address /j/CODE. */

import { catArt } from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { Refusal, request } from "../../kit/server/api.js";
import { panel } from "../../ui/blocks.js";
import { page } from "../../ui/controls.js";
import { FieldForm, FOCUSED } from "../../ui/field-form.js";
import { go, mountTitled } from "../../ui/router.js";
import "./join.css";

/** A table's code has six digits. An evening's or a classroom's has nine digits and begins with 0. */
const CODE = /^([1-9]\d{5}|0\d{8})$/;
/** Captures the last `/t/ID`, `/evening/ID` or `/quiz/ID` of a link, since a base path may contain `/t/` too. */
const LINK = /[\w.~/-]*(\/(?:t|evening|quiz)\/[\w-]+)/;

/** @type {import("../../ui/router.js").Screen} */
export function show(root, { params, signal }) {
  /** @param {string} typed */
  const onsubmit = async (typed) => {
    const address = await addressOf(typed);
    if (!signal.aborted) await go(address, { replace: true });
  };
  const value = unescaped(params.code ?? "");
  const form = new FieldForm({ label: "join.code", action: "join.go", value, onsubmit });
  /** @param {InputEvent} event */
  const oninput = (event) => !event.isComposing && CODE.test(tidy(form.typed)) && form.submit();
  const field = { name: "code", inputmode: "numeric", autocomplete: "off", ...FOCUSED };
  const draw = () => {
    const help = h("p", { class: "muted" }, t("join.help"));
    const content = [catArt("peek"), form.draw({ ...field, oninput, oncompositionend: oninput }), help];
    return page(t("join.title"), panel(null, content));
  };
  root.classList.add("join");
  mountTitled(root, "join.title", draw, signal);
  if (params.code) form.submit();
}

/** @param {string} typed A code, or a link pasted whole. */
async function addressOf(typed) {
  const code = tidy(typed);
  if (CODE.test(code)) {
    const { table, evening, classroom, role } = await request(`/codes/${code}`);
    if (classroom) return role ? `/teach/${classroom}/${role}#${code}` : `/quiz/${classroom}`;
    return table ? `/t/${table}` : `/evening/${evening}`;
  }
  const link = LINK.exec(typed);
  if (link) return link[1];
  if (/^0\d*$/.test(code)) throw new Refusal({ key: "club.wrong_code", params: { count: 9 } }, 400);
  throw new Refusal({ key: "table.code_shape", params: { count: 6 } }, 400);
}

/**
 * Converts full-width digits to ASCII, and strips spaces, dashes and invisible characters.
 * @param {string} typed
 */
function tidy(typed) {
  return typed.normalize("NFKC").replace(/[\s\p{Cf}\p{Pd}]/gu, "");
}

/** @param {string} part */
function unescaped(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
