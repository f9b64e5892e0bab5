/** A method's source, with its line numbers. */
import { h } from "../lib/dom.js";

const TOKEN = /(\/\/.*|\/\*.*|^\s*\*.*)|("(?:\\.|[^"\\])*")|\b(if|else|for|while|return|new|switch|case|private|protected|public|static|void|int|boolean|instanceof)\b/g;

/** @param {import("../types").Excerpt} code @param {number} [current] the line to point out */
export function listing(code, current = code.line) {
  const lines = code.lines.map((text, index) => {
    const number = code.firstLine + index;
    return h("span", { class: number === current ? "line current" : "line", "data-number": number }, ...coloured(text), "\n");
  });
  return h("pre", { class: "listing", tabindex: 0, "data-key": "listing", role: "group", "aria-label": `The source of ${code.method}` }, h("code", {}, ...lines));
}

/** @param {string} text */
function coloured(text) {
  /** @type {(Node | string)[]} */
  const parts = [];
  let done = 0;
  for (const found of text.matchAll(TOKEN)) {
    parts.push(text.slice(done, found.index), h("span", { class: found[1] ? "comment" : found[2] ? "literal" : "keyword" }, found[0]));
    done = found.index + found[0].length;
  }
  return [...parts, text.slice(done)];
}
