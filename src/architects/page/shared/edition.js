/**
 * What screens show about the pocket edition, which is nothing until somebody fills it in: `take-home.js` on
 * a server that knows the edition's address, or `pocket/main.js` in the edition itself.
 */

/** @type {Record<"homePanel" | "homeNotice" | "takeHome", () => Child>} */
export const edition = { homePanel: () => null, homeNotice: () => null, takeHome: () => null };
