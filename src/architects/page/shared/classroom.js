/** Opens a classroom, in which the talk is shown to a room, and keeps this device's key to each. */

import { requestAsPlayer } from "../kit/server/players.js";
import { newRequestKey } from "../kit/server/request-key.js";
import { recall, remember } from "../kit/storage.js";

/** @typedef {{id: string, key: string, role?: "tv" | "remote"}} Visit Only a teacher's has a role. */

const MOST_KEPT = 8;

/** @returns {Visit[]} The latest first. */
export const classroomVisits = () => recall("classrooms", []);

/** @param {Visit} visit */
export function keepVisit(visit) {
  const others = classroomVisits().filter(({ id }) => id !== visit.id);
  remember("classrooms", [visit, ...others].slice(0, MOST_KEPT));
  return visit;
}

/** @param {string} id */
export const visitTo = (id) =>
  classroomVisits().find((visit) => visit.id === id) ?? keepVisit({ id, key: newRequestKey() });

/**
 * This device becomes the teacher's.
 * @param {{seats: number, rules: Record<string, boolean>, evening?: string}} subject
 * @returns {Promise<string>} The classroom's id.
 */
export async function openClassroom(subject) {
  const key = newRequestKey();
  const { classroom: id } = await requestAsPlayer("/classrooms", { body: { ...subject, key } });
  return keepVisit({ id, key }).id;
}
