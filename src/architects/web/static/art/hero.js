/** The home page's panorama. */
import { wonderArt } from "./index.js";

export const heroArt = () => wonderArt("giza");
