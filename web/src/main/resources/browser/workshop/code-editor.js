/** The editor of a student's file, which is Ace. It is loaded when first needed, and styled by files, as the content security policy demands. */
import { h } from "../lib/dom.js";

const ACE = new URL("../ace", import.meta.url).pathname;

/** @param {HTMLElement} element a script or a style sheet */
function load(element) {
  return new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = () => reject(new Error("The editor could not be loaded. Reload the page."));
    document.head.prepend(element);
  });
}

export class CodeEditor {
  element = h("div", { class: "editor" });
  /** @type {any} */
  #ace;
  /** @type {number[]} */
  #markers = [];
  #replacing = false;

  /** @param {string} name @param {string} text @param {(text: string) => void} onEdit is not told of `replace` */
  async open(name, text, onEdit) {
    await Promise.all([load(h("script", { src: `${ACE}/src-min-noconflict/ace.js` })), load(h("link", { rel: "stylesheet", href: `${ACE}/css/ace.css` }))]);
    const { ace } = /** @type {any} */ (window);
    ace.config.set("useStrictCSP", true);
    ace.config.set("basePath", `${ACE}/src-min-noconflict`);
    this.#ace = ace.edit(this.element, {
      value: text,
      mode: "ace/mode/java",
      theme: { cssClass: "ace-plyboard", cssText: "" },
      newLineMode: "unix",
      wrap: true,
      showPrintMargin: false,
      showFoldWidgets: false,
      useWorker: false,
      enableKeyboardAccessibility: true,
      textInputAriaLabel: name,
    });
    this.#ace.commands.removeCommands(["showSettingsMenu", "openCommandPalette", "gotoline", "goToNextError", "goToPreviousError"]);
    this.#ace.on("change", () => this.#replacing || onEdit(this.text));
  }

  /** @returns {string} */
  get text() {
    return this.#ace.getValue();
  }

  /** Puts in another text, as one step that can be undone. @param {string} text */
  replace(text) {
    if (text === this.text) return;
    const cursor = this.#ace.getCursorPosition();
    this.#replacing = true;
    this.#ace.setValue(text, -1);
    this.#replacing = false;
    this.#ace.moveCursorToPosition(cursor);
    this.mark([]);
  }

  /** Marks these lines, and no others. @param {import("../types").LineMark[]} lines */
  mark(lines) {
    const { session } = this.#ace;
    this.#markers.forEach((marker) => session.removeMarker(marker));
    this.#markers = lines.map(({ line }) => session.highlightLines(line - 1, line - 1, "faulty-line").id);
    session.setAnnotations(lines.map(({ line, text }) => ({ row: line - 1, text, type: "error" })));
    session.doc.once("change", () => this.#markers.splice(0).forEach((marker) => session.removeMarker(marker)));
    if (lines.length > 0) this.#ace.renderer.scrollCursorIntoView({ row: lines[0].line - 1, column: 0 }, 0.5);
  }

  /** @param {number} line */
  goTo(line) {
    this.#ace.gotoLine(line, 0, false);
    this.#ace.focus();
  }
}
