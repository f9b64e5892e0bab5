/** Every game's lessons and rule book, or one lesson. */
import { fill, h, heading } from "../lib/dom.js";
import { lessonWatch } from "../teach/lesson-watch.js";
import { courses, finish, lessonLink } from "../teach/progress.js";
import { QuizPage } from "../teach/quiz.js";

/** @param {HTMLElement} main @param {string[]} path */
export async function show(main, [game, lesson]) {
  const shelf = await courses();
  const chosen = shelf.courses.filter((course) => !game || course.game === game);
  const index = chosen[0]?.lessons.findIndex(({ id }) => id === lesson) ?? -1;
  // A student in one of the game's own lessons has nothing to follow.
  if (index < 0 || chosen[0].lessons[index].own) main.before(lessonWatch(shelf, ({ id }, of) => !lesson || (id === lesson && of === game)));
  if (index >= 0) return new QuizPage(lessonOf(chosen[0], index)).open(main);
  if (lesson || (game && chosen.length === 0)) throw new Error("There is no such lesson.");
  const lead = h("p", { class: "lead" }, "Short lessons on a real board. Ask why at any move, and watch the rules decide it.");
  const ordered = chosen.toSorted((one, other) => Number(!one.lessons.length) - Number(!other.lessons.length));
  fill(main, h("div", { class: "page" }, heading("Learn"), lead, h("div", { class: "gallery courses" }, ...ordered.map(card))));
}

/** @param {import("../types").Course} course @param {number} index @returns {import("../teach/quiz.js").Quiz} */
function lessonOf({ game, title, lessons }, index) {
  const [lesson, next] = lessons.slice(index);
  return {
    title: lesson.title,
    path: `/lessons/${encodeURIComponent(game)}/${encodeURIComponent(lesson.id)}`,
    place: (solved) => `${title}, lesson ${index + 1} of ${lessons.length} · task ${solved + 1} of ${lesson.tasks}`,
    onward: "Next task",
    finish: () => finish(game, lesson.id),
    next: () => h("a", { class: "button primary", href: next ? lessonLink(game, next.id) : "/learn" }, next ? "Next lesson" : "All lessons"),
  };
}

/** @param {import("../types").Course} course */
function card({ game, title, lessons, broken }) {
  const entries = lessons.map(({ id, title: name, own, done }) =>
    h("li", {}, h("a", { href: lessonLink(game, id) }, name), own && h("span", { class: "tag" }, "added"), done && h("span", { class: "tag live" }, "done")),
  );
  const count = lessons.length ? `${lessons.filter(({ done }) => done).length} of ${lessons.length} done` : "No lessons";
  return h(
    "section",
    { class: "panel" },
    h("div", {}, h("h2", {}, title), h("small", {}, broken ? "Its lessons are broken. The server's log says how." : count)),
    entries.length > 0 && h("ol", {}, ...entries),
    h("a", { class: "button", href: `/rules/${encodeURIComponent(game)}` }, `The rules of ${title}`),
  );
}
