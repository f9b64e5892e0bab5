/** The form for a new game, beside a picture of how it will start. */
import { Board } from "../board/board.js";
import { call, listing } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { leaveOnce, linkedStart, linkTo, openRecord } from "../lib/links.js";
import { keepTicket } from "../lib/memory.js";
import { newestOnly } from "../lib/pacing.js";
import { sentence } from "../lib/words.js";
import { button, form } from "../parts/controls.js";
import { enginesFor } from "../parts/engines.js";
import { Notice } from "../parts/notice.js";
import { seatingForm } from "../parts/seating-form.js";
import { SettingsForm } from "../parts/settings-form.js";

/** @param {HTMLElement} main @param {string[]} path */
export async function show(main, [id = ""]) {
  const game = await listing(id);
  const linked = linkedStart(game.id);
  const board = new Board({ label: "The starting position" });
  const notice = new Notice();
  const newest = newestOnly();
  const settings = new SettingsForm(game, linked, () => notice.attempt(preview));
  const start = () => ({ ...settings.start, position: linked.position });
  const seats = h("div");
  let seating = seatingForm(game.picture.sides);
  let offered = JSON.stringify([game.picture.sides, []]);

  async function preview() {
    /** @type {import("../types").Draft} */
    const { position, turn, problem, start: settled } = await newest(call("POST", "/positions", { body: { start: start() } }));
    board.show({ scene: position.scene, turn });
    if (problem) notice.show(sentence(problem));
    const engines = await newest(enginesFor(settled));
    if (offered === JSON.stringify([position.scene.sides, engines])) return;
    offered = JSON.stringify([position.scene.sides, engines]);
    seating = seatingForm(position.scene.sides, engines);
    fill(seats, seating.element);
  }

  async function play() {
    const ticket = await call("POST", "/games", { body: { start: start(), ...seating.read() } });
    keepTicket(ticket);
    location.assign(`/game/${ticket.id}`);
  }

  fill(seats, seating.element);
  await notice.attempt(preview);
  const panel = form(
    { class: "panel form", novalidate: true },
    () => notice.attempt(() => leaveOnce(play)),
    h("div", {}, heading(game.title), h("p", { class: "quiet" }, linked.position ? "From the position shown." : game.summary)),
    settings.element,
    seats,
    h("div", { class: "in-reach" }, notice.element, h("button", { class: "primary large" }, "Start the game")),
    h(
      "div",
      { class: "actions" },
      game.editable && button("Set up a position", () => location.assign(linkTo("setup", start()))),
      button("Analyse", () => notice.attempt(() => openRecord({ start: start() }))),
      button("Rules", () => location.assign(`/rules/${encodeURIComponent(game.id)}/${encodeURIComponent(start().variant ?? "")}`)),
    ),
  );
  fill(main, h("div", { class: "table preview" }, h("div", { class: "stage" }, board.element), panel));
}
