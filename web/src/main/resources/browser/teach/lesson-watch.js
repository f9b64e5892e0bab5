/** For a teacher whose lessons the server watches: shows why one does not load, and reloads the page once it is out of date. */
import { fill, h } from "../lib/dom.js";
import { courses } from "./progress.js";

/** @typedef {import("../types").Courses} Courses */

const MILLIS_BETWEEN_LOOKS = 1000;

/** @param {Courses} first @param {(lesson: {id: string}, game: string) => boolean} isShown whether the page shows a lesson */
export function lessonWatch(first, isShown) {
  const element = h("div", { class: "plugin-problems", role: "alert" });
  /** @param {Courses} shelf */
  const edition = (shelf) =>
    JSON.stringify(shelf.courses.flatMap(({ game, lessons }) => lessons.filter((lesson) => isShown(lesson, game)).map(({ id, revision }) => [id, revision])));
  /** @param {Courses | undefined} shelf */
  function look(shelf) {
    if (shelf && edition(shelf) !== edition(first)) return location.reload();
    if (shelf && shelf.problems.join("") !== element.textContent) fill(element, ...shelf.problems.map((problem) => h("pre", { class: "notice" }, problem)));
    setTimeout(() => courses().then(look, () => look(undefined)), MILLIS_BETWEEN_LOOKS);
  }
  if (first.watched) look(first);
  return element;
}
