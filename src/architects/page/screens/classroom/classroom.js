/** One device's connection to a classroom: its live page, and what the device can ask of it. */

import { currentAddress } from "../../kit/base-path.js";
import { t } from "../../kit/i18n.js";
import { Refusal, request } from "../../kit/server/api.js";
import { Feed } from "../../kit/server/feed.js";
import { keepVisit, visitTo } from "../../shared/classroom.js";
import { setAddress } from "../../ui/router.js";
import { toastFailure } from "../../ui/toast.js";
import { followEvening } from "./at-evening.js";

/** @import { ClassroomPage } from "./types.js" */

export class Classroom {
  /**
   * Resolves once the page has arrived. A teacher's screen first uses the pairing code in its address, if any.
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {"tv" | "remote"} [role]
   */
  static async enter(id, signal, role) {
    const visit = visitTo(id);
    const { path, hash } = currentAddress();
    if (role && hash) {
      const body = { key: visit.key, code: hash.slice(1) };
      await request(`/classrooms/${id}/pairings`, { body }).catch(toastFailure);
      if (!signal.aborted) setAddress(path);
    }
    const classroom = new Classroom(id, visit.key, signal);
    await new Promise((arrived, gone) => {
      classroom.feed.on("change", arrived);
      classroom.feed.on("gone", (reason) => gone(new Refusal(reason, 404)));
    });
    if (role && classroom.page.is_teacher) keepVisit({ ...visit, role });
    if (classroom.page.evening && !signal.aborted) followEvening(classroom.page, role, signal);
    return classroom;
  }

  #key;

  constructor(/** @type {string} */ id, /** @type {string} */ key, /** @type {AbortSignal} */ signal) {
    this.path = `/classrooms/${id}`;
    this.#key = key;
    /** @type {Feed<ClassroomPage>} */
    this.feed = new Feed(`${this.path}/socket`, signal, { token: key });
  }

  get page() {
    return /** @type {ClassroomPage} */ (this.feed.document);
  }

  /** The index of the topic that is being taught. */
  get place() {
    return this.page.topics.findIndex(({ slides }) => slides.includes(this.page.slide.name));
  }

  get topic() {
    return t(`talk.topic.${this.page.topics[this.place].name}`);
  }

  get caption() {
    return t(`talk.${this.page.slide.words}`, this.page.slide.facts);
  }

  /** What the teacher says. */
  get line() {
    return t(`talk.${this.page.slide.words}.say`, this.page.slide.facts);
  }

  get isAsking() {
    const { slide } = this.page;
    return slide.options.length > 0 && slide.right === null;
  }

  /**
   * The name of the slide that is `steps` away, if there is one.
   * @param {number} steps
   * @returns {string | undefined}
   */
  slideAt(steps) {
    const names = this.page.topics.flatMap(({ slides }) => slides);
    return names[names.indexOf(this.page.slide.name) + steps];
  }

  /** @param {string | undefined} slide */
  async show(slide) {
    if (slide) await this.command({ type: "show", slide, showing: this.page.showing });
  }

  /** @param {number} steps 0 replays the slide. */
  step(steps) {
    return this.show(this.slideAt(steps));
  }

  /** @param {{type: string} & Record<string, unknown>} command */
  command(command) {
    return this.#post("commands", command);
  }

  /** @param {string} option */
  answer(option) {
    return this.#post("answers", { question: this.page.slide.name, option });
  }

  /** @type {(route: string, body: object) => Promise<any>} */
  async #post(route, body) {
    const answer = await request(`${this.path}/${route}`, { body: { ...body, key: this.#key } });
    await this.feed.refresh();
    return answer;
  }
}
