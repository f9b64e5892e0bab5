/** One task: the editor, and beside it the text, the last verdict, or the game that the student wrote. */
import { call, Refusal, send } from "../lib/api.js";
import { fill, h, heading } from "../lib/dom.js";
import { hostKey } from "../lib/memory.js";
import { sentence } from "../lib/words.js";
import { button, onceButton, segments } from "../parts/controls.js";
import { saveBlob, saveFile } from "../parts/downloads.js";
import { Notice } from "../parts/notice.js";
import { CodeEditor } from "./code-editor.js";
import { Draft } from "./draft.js";
import { OwnGame } from "./own-game.js";
import { headline, verdict } from "./verdict.js";

/** @typedef {import("../types").Grade} Grade */

/** @param {import("../types").Prose} part @returns {Node | string} */
function prose(part) {
  return typeof part === "string" ? part : h(part.tag, {}, ...part.children.map(prose));
}

export class TaskPage {
  #editor = new CodeEditor();
  #notice = new Notice();
  #unsaved = new Notice();
  #said = h("p", { class: "said", role: "status" });
  #run = button("Run", () => this.#grade(), { class: "primary", title: "Ctrl-Enter", "aria-keyshortcuts": "Control+Enter Meta+Enter" });
  #play = button("Play my game", () => this.#startGame());
  #earlier = onceButton("Bring back earlier work", () => this.#replace((current) => this.#draft.bringBack(current)));
  /** @type {Record<string, HTMLElement>} */
  #panes;
  #tabs;
  #busy = false;
  #task;
  #path;
  #draft;
  #game;

  /** @param {import("../types").WorkshopTask} task */
  constructor(task) {
    this.#task = task;
    this.#path = `/workshop/tasks/${encodeURIComponent(task.id)}`;
    this.#draft = new Draft(task.id, task.stub, (text) => this.#show(text));
    this.#game = new OwnGame(this.#path, this.#editor);
    this.#panes = {
      task: h("div", { class: "stack prose" }, ...task.text.map(prose)),
      result: h("div", { class: "stack" }, h("p", { class: "quiet" }, "Press Run to compare your code with the real rules.")),
      game: h("div", {}, h("p", { class: "quiet" }, "Press Play my game to try your rules on a board.")),
    };
    const tabs = [["task", "Task"], ["result", "Result"], ["game", "Your game"]];
    this.#tabs = segments("Show", "pane", tabs.slice(0, task.playable ? 3 : 2), "task");
    this.#tabs.addEventListener("change", ({ target }) => target instanceof HTMLInputElement && this.#turnTo(target.value));
  }

  /** @param {HTMLElement} main */
  async open(main) {
    const { title, file, playable, obstacle } = this.#task;
    await this.#editor.open(file, this.#draft.text, (text) => this.#keep(() => this.#draft.save(text)));
    const keeping = h(
      "div",
      { class: "actions" },
      onceButton("Download", () => this.#download()),
      button("Start again", () => confirm("Put the first text back in place of your code?") && this.#replace((current) => this.#draft.startAgain(current))),
      this.#earlier,
    );
    const top = h("div", { class: "top" }, heading(title), h("div", { class: "actions" }, this.#run, playable && this.#play), keeping);
    const help = h("small", {}, `${file} is saved in this browser as you type. Ctrl-Enter runs it. Enter goes into the editor, and Escape leaves it.`);
    const panes = h("div", { class: "panes", tabindex: 0, role: "group", "aria-label": "The task and its results" }, ...Object.values(this.#panes));
    const side = h("div", { class: "panel side" }, this.#tabs, this.#notice.element, this.#said, panes);
    fill(main, h("div", { class: "workshop" }, top, h("div", { class: "source" }, this.#unsaved.element, this.#editor.element, help), side));
    this.#turnTo("task");
    this.#show(this.#editor.text);
    if (obstacle) this.#notice.show(sentence(obstacle));
    document.addEventListener("keydown", (event) => this.#press(event), { capture: true });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    void this.#grade();
  }

  #grade() {
    return this.#work("Running your code…", async (source) => this.#report(await call("POST", `${this.#path}/run`, { body: { source }, token: hostKey() }), source));
  }

  #startGame() {
    return this.#work("Starting your game…", async (source) => {
      const refused = await this.#game.start(source);
      if (refused) return this.#report(refused, source);
      this.#say("", "");
      fill(this.#panes.game, this.#game.element);
      this.#turnTo("game");
    });
  }

  /** One job at a time. The buttons are not disabled, which would drop the keyboard's focus. @param {string} words @param {(source: string) => Promise<unknown>} job */
  async #work(words, job) {
    if (this.#busy) return;
    this.#setBusy(true);
    this.#notice.clear();
    this.#say("busy", words);
    await job(this.#editor.text).catch((error) => {
      this.#say("", "");
      this.#notice.show(error instanceof Refusal && error.status === 0 ? `${error.message} Your work is safe in this browser.` : error);
    });
    this.#setBusy(false);
    this.#tabs.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#busy = busy;
    for (const control of [this.#run, this.#play]) control.setAttribute("aria-disabled", String(busy));
  }

  /** Lines that have moved since the run began are not marked. @param {Grade} grade @param {string} source */
  #report(grade, source) {
    const current = source === this.#editor.text;
    this.#editor.mark(current ? grade.lines : []);
    this.#say(grade.status === "passed" ? "right" : "wrong", headline(grade) + (current ? "" : " You have changed the code since."));
    const next = this.#task.playable ? "Now play it, or download it to hand it in." : "Download your work to hand it in, or choose the next task in the Workshop.";
    fill(this.#panes.result, ...verdict(grade, (line) => this.#editor.goTo(line)), grade.status === "passed" && h("p", {}, next));
    this.#turnTo("result");
  }

  /** Without the server there is no project, but there is the file. */
  async #download() {
    const source = this.#editor.text;
    await send("POST", `${this.#path}/download`, { body: { source } }).then(saveFile, (error) => {
      saveBlob(new Blob([source]), this.#task.file);
      this.#notice.show(`${error.message} So ${this.#task.file} was downloaded alone.`);
    });
  }

  /** @param {(current: string) => string} change */
  #replace(change) {
    this.#keep(() => this.#show(change(this.#editor.text)));
  }

  /** @param {() => void} store */
  #keep(store) {
    try {
      store();
      this.#unsaved.clear();
      this.#earlier.hidden = this.#draft.earlier.length === 0;
      window.onbeforeunload = null;
    } catch {
      this.#unsaved.show("This browser's storage is full, so your work is not saved. Download it before you leave.");
      window.onbeforeunload = (event) => event.preventDefault();
    }
  }

  /** @param {string} text */
  #show(text) {
    this.#editor.replace(text);
    this.#earlier.hidden = this.#draft.earlier.length === 0;
  }

  /** @param {string} kind @param {string} words */
  #say(kind, words) {
    this.#said.dataset.kind = kind;
    fill(this.#said, words || undefined);
  }

  /** @param {string} name */
  #turnTo(name) {
    for (const [key, pane] of Object.entries(this.#panes)) pane.hidden = key !== name;
    for (const input of this.#tabs.querySelectorAll("input")) input.checked = input.value === name;
    this.#panes[name].parentElement?.scrollTo(0, 0);
  }
}
