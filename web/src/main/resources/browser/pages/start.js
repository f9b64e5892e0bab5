/** The start page: a picture of each game. */
import { picture } from "../board/board.js";
import { catalogue } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const { games, problems } = await catalogue();
  fill(
    main,
    h(
      "div",
      { class: "page" },
      heading("Choose a game"),
      h("p", { class: "lead" }, "Play the computer, invite a friend, or share one screen."),
      h("ul", { class: "gallery" }, ...games.map(card)),
      ...problems.map((problem) => h("p", { class: "notice" }, problem)),
    ),
  );
}

/** @param {import("../types").Listing} game */
function card(game) {
  return h(
    "li",
    { class: "card" },
    h("div", { class: "frame" }, picture(game.picture, `A game of ${game.title}`)),
    h("h2", {}, h("a", { href: `/new/${encodeURIComponent(game.id)}` }, game.title)),
    h("p", {}, game.summary),
    game.variants.length > 1 && h("small", {}, `${game.variants.length} variants`),
  );
}
