/** Loads the stylesheets that modules declare. The order of their layers is set in base.css. */

/** @type {Map<string, Promise<unknown>>} */
const loads = new Map();

/**
 * Declares a module's stylesheets, at its top: `useStyles(import.meta.url, "lobby.css")`.
 * @param {string} base
 * @param {string[]} files
 */
export function useStyles(base, ...files) {
  for (const file of files) {
    const { href } = new URL(file, base);
    if (loads.has(href)) continue;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    loads.set(href, new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
    document.head.append(link);
  }
}

/**
 * Waits for an `import()` and for the stylesheets that it declared.
 * @template Module
 * @param {Promise<Module>} importing
 */
export async function withStyles(importing) {
  const module = await importing;
  await Promise.all(loads.values());
  return module;
}
