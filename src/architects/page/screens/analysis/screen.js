/** The analysis board's screen: try any move for any seat. The URL holds the current position. */

import { menuItem } from "../../board/menu.js";
import { t } from "../../kit/i18n.js";
import { isShortcut } from "../../kit/keyboard.js";
import { chanceTag } from "../../shared/coach/chances.js";
import { refreshNotes } from "../../shared/notes.js";
import { keepAddress } from "../../shared/replay/address.js";
import { showLink } from "../../shared/replay/link-sheet.js";
import { iconButton } from "../../ui/controls.js";
import { go, mountTitled } from "../../ui/router.js";
import { toast, toastFailure } from "../../ui/toast.js";
import { advicePanel, seatChance } from "./advice.js";
import { Analysis, fetchPosition } from "./analysis.js";
import { lineControls } from "./line.js";
import { otherVerdict } from "./other-verdict.js";
import { openPlayOn } from "./play-on.js";
import { showStart } from "./start.js";
import "./analysis.css";

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { params: { position }, query, signal }) {
  const studies = refreshNotes("study");
  if (!position) return showStart(root, signal);
  const [shown] = await Promise.all([fetchPosition(position, signal), studies]);
  if (signal.aborted) return;
  const analysis = new Analysis(shown, { assumed: query.has("assumed"), signal });
  const { board, variations } = analysis;
  const answer = () => (analysis.shown.position === shown.position ? query.get("answer") : null);
  const address = () => {
    const marks = variations.study.assumed ? "?assumed" : "";
    return `/analysis/${analysis.shown.position}${answer() ? `?${query}` : marks}`;
  };
  analysis.onShow = keepAddress(address, signal);
  document.addEventListener("keydown", (event) => press(analysis, event), { signal });

  board.classList.add("analysed");
  board.extend({
    tools: () => tools(analysis),
    seatBadge: (seat) => seatChance(analysis, seat),
    moveNote: (move) => analysis.rating && chanceTag(analysis.rating, move),
    dock: (scene) => [otherVerdict(analysis, answer()), advicePanel(analysis, scene), lineControls(analysis)],
    menu: () => menu(analysis, address),
  });
  mountTitled(root, "analysis.title", () => board, signal);
  await analysis.goTo(variations.at);
}

/** @param {Analysis} analysis */
function tools(analysis) {
  const { figures, choosing } = analysis.options;
  const switchDealing = () => {
    analysis.toggle("choosing");
    toast(t(choosing ? "analysis.drawing.now" : "analysis.choosing.now"));
  };
  return [
    iconButton(choosing ? "pencil" : "dice", t("analysis.choosing"), switchDealing, {
      "data-key": "choosing",
      "aria-pressed": choosing,
    }),
    iconButton(figures ? "eye" : "eye-off", t("analysis.figures"), () => analysis.toggle("figures"), {
      "data-key": "figures",
      "aria-pressed": figures,
    }),
  ];
}

/**
 * @param {Analysis} analysis
 * @param {() => string} address
 */
function menu(analysis, address) {
  const { shown, variations } = analysis;
  return [
    menuItem("link", "link", "analysis.link", () => showLink(address())),
    !shown.view.is_over && menuItem("play-on", "bot", "analysis.play_on", () => openPlayOn(shown)),
    Boolean(variations.step(variations.at)?.outcomes.length) &&
      menuItem("deal-again", "dice", "analysis.deal_again", () => analysis.dealAgain()),
    menuItem("edit", "pencil", "analysis.edit", () => go(`/editor/${shown.position}`)),
    menuItem("studies", "fork", "analysis.others", () => go("/analysis")),
  ];
}

/** @type {(analysis: Analysis, event: KeyboardEvent) => void} */
function press(analysis, event) {
  const { at, next, line } = analysis.variations;
  const before = analysis.variations.step(at)?.after;
  const wanted = { ArrowLeft: before, ArrowRight: next?.id, Home: 0, End: line.at(-1)?.id }[event.key];
  // In a list of options, the arrow keys move between the radio buttons.
  const inOptions = event.target instanceof Element && event.target.closest(".options");
  if (wanted === undefined || inOptions || !isShortcut(event)) return;
  event.preventDefault();
  analysis.goTo(wanted).catch(toastFailure);
}
