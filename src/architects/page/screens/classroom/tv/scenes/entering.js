/** Brings a picture's parts in one after another. */

import "./entering.css";

/** Props of something that enters after `order` others. @type {(order: number, look?: string) => Props} */
export const entering = (order, look = "") => ({ class: `talk-enters ${look}`, style: { "--order": order } });
