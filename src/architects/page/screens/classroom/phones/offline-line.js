/** Says that a phone has lost the server, so that its words may be out of date. */

import { problemLine } from "../../../ui/blocks.js";

/** @param {import("../classroom.js").Classroom} classroom */
export const offlineLine = ({ feed }) => problemLine(feed.online ? null : { key: "lobby.offline" });
