/** The saved games: those that this browser has a ticket to, or all of them for whoever started the server. */
import { call } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { openRecord, takeHostKey } from "../lib/links.js";
import { dropTicket, hostKey, ticketedIds, ticketFor } from "../lib/memory.js";
import { counted, readable } from "../lib/words.js";
import { button, carefulButton } from "../parts/controls.js";
import { Notice } from "../parts/notice.js";

/** @param {HTMLElement} main */
export async function show(main) {
  takeHostKey();
  const key = hostKey();
  /** @type {{games: import("../types").Summary[], all: boolean}} */
  const { games, all } = await call("POST", "/saved", { body: { ids: ticketedIds() }, token: key });
  const notice = new Notice();

  /** @param {import("../types").Summary} game */
  function row({ id, kind, title, variant, names, plies, finished, result, savedAt }) {
    const token = ticketFor(id)?.token;
    const name = names.some(Boolean) ? `${title}: ${names.filter(Boolean).join(" – ")}` : title;
    const day = new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const standing = kind === "review" ? "Review" : finished ? (result ?? "Finished") : "In progress";
    const remove = async () => {
      await call("DELETE", `/games/${id}`, { token: all ? key : token }).catch((refusal) => {
        // A guest may not delete the game, but may take it off this list once it is over.
        if (refusal.status !== 403 || !finished) throw refusal;
      });
      dropTicket(id);
      await show(main);
    };
    return h(
      "li",
      {},
      h(
        "div",
        {},
        kind === "terminal" ? h("b", {}, name) : h("a", { href: `/${kind}/${id}` }, name),
        h("small", {}, [readable(variant), counted(plies, "move"), day].join(" · ")),
      ),
      h("span", { class: standing === "In progress" ? "tag live" : "tag" }, standing),
      kind === "terminal" && button("Review", () => notice.attempt(() => openRecord({ copyOf: id }, key))),
      (all ? kind !== "terminal" : token !== undefined) && carefulButton("Delete", "Really delete?", () => notice.attempt(remove)),
    );
  }

  const lead = all ? "Every game on this computer." : "The games played and reviewed in this browser.";
  const none = h("div", { class: "panel dead-end" }, h("p", {}, "Games are saved as you play them."), h("a", { class: "button primary", href: "/" }, "Choose a game"));
  const list = games.length ? h("ul", { class: "panel saved" }, ...games.map(row)) : none;
  fill(main, h("div", { class: "page narrow" }, heading("Saved games"), h("p", { class: "lead" }, lead), notice.element, list));
}
