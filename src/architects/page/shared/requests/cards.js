/** The two sides of a request to be let in, to a seat, a club's name or a player. Both show its number. */

import { h } from "../../kit/drawing/draw.js";
import { request } from "../../kit/server/api.js";
import { currentPlayer } from "../../kit/server/players.js";
import { buttonRow } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import "./cards.css";

/** @param {string} number */
export const requestNumber = (number) => h("strong", { class: "let-in-number" }, number);

/**
 * What the device that asks shows while it waits.
 * @param {{about: string, number: string, more?: Child, withdraw: () => unknown}} asked
 */
export function waitingCard({ about, number, more, withdraw }) {
  return h(
    "div",
    { class: "stack", "data-part": "request" },
    h("p", null, about),
    requestNumber(number),
    more,
    button("let_in.withdraw", null, withdraw),
  );
}

/**
 * What somebody who may answer is shown.
 * @param {{question: string, number: string, answer: (allow: boolean) => unknown}} asked
 */
export function requestPrompt({ question, number, answer }) {
  return h(
    "div",
    { class: "stack request-prompt", key: question + number, "data-request": number },
    h("p", null, question),
    requestNumber(number),
    buttonRow(
      button("let_in.no", null, () => answer(false)),
      button("let_in.yes", "check", () => answer(true), "primary"),
    ),
  );
}

/**
 * Answers a request from the server's own computer, or as a helper whom that computer trusts.
 * @param {{kind: string, place: string, number: string, player?: string}} asked
 * @param {boolean} allow
 */
export const answerAsComputer = ({ kind, place, number, player }, allow) =>
  request("/computer/requests", {
    body: { kind, place, number, player, allow },
    token: currentPlayer()?.token,
  });
