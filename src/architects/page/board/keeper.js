/** Redraws only what changed. A slow phone cannot repaint seven wonders within a tap. */

export class Keeper {
  /** @type {Map<string, {facts: string, element: Element}>} */
  #kept = new Map();

  /**
   * @template {Element} Drawn
   * @param {string} name
   * @param {unknown} facts
   * @param {() => Drawn} draw
   * @returns {Drawn}
   */
  keep = (name, facts, draw) => {
    const wanted = JSON.stringify(facts);
    const kept = this.#kept.get(name);
    if (kept?.facts === wanted) return /** @type {Drawn} */ (kept.element);
    const element = draw();
    this.#kept.set(name, { facts: wanted, element });
    return element;
  };

  forget() {
    this.#kept.clear();
  }
}

/**
 * Makes these the parent's children, leaving in place those that are there already.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {(Node | null | false | undefined)[]} wanted
 */
export function arrange(parent, wanted) {
  const children = wanted.filter((child) => child instanceof Node);
  for (const child of [...parent.childNodes]) {
    if (!children.includes(child)) child.remove();
  }
  children.forEach((child, place) => {
    if (parent.childNodes[place] !== child) parent.insertBefore(child, parent.childNodes[place] ?? null);
  });
  return parent;
}
