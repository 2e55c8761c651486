/** Adds the features in this folder to a live game at a family table or on a shared device. */

import { withChances } from "../hints.js";
import { keepPlaces } from "./fixed-seats.js";
import { guardCatsCard } from "./hand-over.js";
import { showHelp } from "./help-sheet.js";
import { readAloud } from "./read-aloud.js";
import { praiseChildren } from "./result.js";
import { simpleHint } from "./simple-hint.js";
import { addSimpleView, isChild } from "./simple-view.js";
import "../../../board/board.js";
import "./game.css";

/** @import { LiveTable } from "../../../shared/live-table.js" */

/**
 * @param {LiveTable} table
 * @returns {LiveTable}
 */
export function addFamily(table) {
  const { board } = table;
  const asShown = keepPlaces(table);
  for (const extend of [addSimpleView, guardCatsCard, readAloud, praiseChildren, showHelp]) extend(table);
  return {
    ...table,
    wordHint: (hint) =>
      isChild(board.scene) ? simpleHint(asShown(hint), board.scene) : withChances(asShown(hint)),
  };
}
