/** Each kind of slide's picture, on a canvas of 46 by 18 em. One that the line describes is not read out. */

import { question } from "./asking.js";
import { play, welcome } from "./posters.js";
import { armies, colours, costs, effects, goal, sets } from "./rules.js";
import { score, winner } from "./scoring.js";
import { fromAbove, fromTheChair } from "./table.js";

/** @import { Classroom } from "../../classroom.js" */
/** @import { Slide } from "../../types.js" */
/** @import { Moment } from "../playback.js" */

/** @typedef {(slide: Slide, moment: Moment, classroom: Classroom) => Child} Scene */

/** @type {Record<string, Scene>} */
const SCENES = {
  ...{ welcome, goal, colours, costs, effects, sets, armies, question, score, winner, play },
  ring: fromAbove,
  seat: fromTheChair,
};

/** @type {(classroom: Classroom, moment: Moment) => Child} */
export const drawScene = (classroom, moment) =>
  SCENES[classroom.page.slide.scene](classroom.page.slide, moment, classroom);
