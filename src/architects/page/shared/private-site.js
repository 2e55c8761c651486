/** What screens show on a private site, which is nothing until `screens/private/site.js` fills it in. */

export const IS_PRIVATE = "private" in document.body.dataset;

export const privateSite = {
  /** Whether this is a private site, and the player is not one of its members. */
  isOutsider: false,
  isOwner: false,
  /** @type {() => Child} For an outsider: why there is no Play button, and the ways in. */
  welcome: () => null,
  /** @type {() => Child} For an outsider: a line in place of what only members are offered. */
  note: () => null,
};
