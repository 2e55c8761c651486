/** Types for the service worker's `constants.js`, which `scripts/pocket_edition/page.py` generates. */

/** The hash of each file that the page may ask for, by its path from the edition's folder. */
export const PAGE_FILES: Record<string, string>;
