/** What screens show about the pocket edition. `pocket/main.js` replaces it with the edition's own parts. */

/** @type {{homePanel: () => Child}} */
export const edition = { homePanel: () => null };
