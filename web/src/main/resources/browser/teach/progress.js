/** Which lessons are done. A server that others can reach leaves that to each browser. */
import { call } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";

export async function courses() {
  /** @type {import("../types").Courses} */
  const shelf = await call("GET", "/lessons");
  for (const course of shelf.personal ? [] : shelf.courses) {
    for (const lesson of course.lessons) lesson.done = recall(`lesson.${course.game}.${lesson.id}`) !== undefined;
  }
  return shelf;
}

/** @param {string} game @param {string} lesson */
export function finish(game, lesson) {
  remember(`lesson.${game}.${lesson}`, "done");
}

/** @param {string} game @param {string} lesson */
export function lessonLink(game, lesson) {
  return `/learn/${encodeURIComponent(game)}/${encodeURIComponent(lesson)}`;
}
