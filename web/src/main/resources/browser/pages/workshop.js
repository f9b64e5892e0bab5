/** The workshop's tasks, or one of them. */
import { call } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { takeHostKey } from "../lib/links.js";
import { hostKey } from "../lib/memory.js";
import { sentence } from "../lib/words.js";
import { isBegun } from "../workshop/draft.js";
import { TaskPage } from "../workshop/task.js";

/** @param {HTMLElement} main @param {string[]} path */
export async function show(main, [id]) {
  takeHostKey();
  window.addEventListener("hashchange", () => location.reload());
  if (id) return new TaskPage(await call("GET", `/workshop/tasks/${encodeURIComponent(id)}`, { token: hostKey() })).open(main);
  /** @type {import("../types").Workshop} */
  const { tasks, obstacle } = await call("GET", "/workshop", { token: hostKey() });
  fill(
    main,
    h(
      "div",
      { class: "page tasks" },
      heading("Workshop"),
      h("p", { class: "lead" }, "Write the rules yourself in Java, and see on a board where they differ from the real ones."),
      obstacle && h("p", { class: "notice" }, sentence(obstacle)),
      group("Assigned to you", "Write all the rules of a game. Download your work to hand it in.", tasks.assigned),
      group("Exercises", "One rule each, for practice.", tasks.exercises),
      group("Whole games", "Write all the rules of a game, and then play it. These are for practice too.", tasks.shelf),
    ),
  );
}

/** @param {string} name @param {string} about @param {import("../types").TaskEntry[]} entries */
function group(name, about, entries) {
  const items = entries.map(({ id, title, summary }) =>
    h("li", { class: "panel" }, h("a", { href: `/workshop/${encodeURIComponent(id)}` }, title), isBegun(id) && h("span", { class: "tag live" }, "begun"), h("small", {}, summary)),
  );
  return items.length > 0 && h("section", {}, h("h2", {}, name), h("p", { class: "quiet" }, about), h("ul", {}, ...items));
}
