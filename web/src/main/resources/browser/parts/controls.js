/** Buttons and form fields. */
import { h, svg } from "../lib/dom.js";

const ICONS = {
  first: "M6 5v14M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  last: "M18 5v14M6 6l7 6-7 6",
  flip: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  theme: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 8h4M12 12h5M12 16h4",
};

let fields = 0;

/** @param {string} text @param {() => unknown} onClick @param {import("../lib/dom.js").Attributes} [attributes] */
export function button(text, onClick, attributes = {}) {
  return h("button", { type: "button", "data-key": text, onclick: onClick, ...attributes }, text);
}

/** A button on which a double click counts as one. @param {string} text @param {() => unknown} onClick @param {import("../lib/dom.js").Attributes} [attributes] */
export function onceButton(text, onClick, attributes) {
  return button(text, onClick, { ...attributes, onclick: (event) => event instanceof MouseEvent && event.detail <= 1 && onClick() });
}

/** Opens a rule's place in the book beside the page, which so keeps its own place. @param {string} address @param {string} [style] */
export function ruleLink(address, style = "rule-link") {
  return h("a", { class: style, href: address, target: "_blank" }, "Read the rule");
}

/** The second click of a double click must not press what the first has put under the pointer, on this page or the next. */
export function ignoreStrayClicks() {
  /** @type {string | undefined} */
  let pressed;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const control = event.target instanceof Element ? event.target.closest("button, a, summary, input") : null;
    // What a control does may rewrite its words, or replace it by its twin.
    const name = control?.getAttribute("data-key") ?? control?.getAttribute("aria-label") ?? control?.tagName;
    if (event.detail <= 1) pressed = name;
    if (event.detail <= 1 || name === pressed) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("mousedown", guard, { capture: true });
  document.addEventListener("click", (event) => event.detail > 1 && guard(event), { capture: true });
}

/** A button that must be pressed twice, and not by one double click. @param {string} text @param {string} question @param {() => unknown} onClick */
export function carefulButton(text, question, onClick) {
  /** @param {boolean} armed */
  const arm = (armed) => {
    element.textContent = armed ? question : text;
    element.classList.toggle("danger", armed);
  };
  const element = onceButton(text, () => (element.textContent === question ? onClick() : arm(true)));
  element.addEventListener("blur", () => arm(false));
  return element;
}

/** @param {keyof typeof ICONS} icon @param {string} label @param {() => unknown} onClick */
export function iconButton(icon, label, onClick) {
  return h(
    "button",
    { type: "button", class: "icon", "aria-label": label, title: label, onclick: onClick },
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[icon] })),
  );
}

/** A form that a script sends. @param {import("../lib/dom.js").Attributes} attributes @param {() => unknown} onSubmit @param {import("../lib/dom.js").Child[]} children */
export function form(attributes, onSubmit, ...children) {
  const element = h("form", attributes, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return element;
}

/** A control with its label, and a line of help. @param {string} label @param {HTMLElement} control @param {string} [help] */
export function field(label, control, help) {
  control.id = `field-${++fields}`;
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  const small = help ? h("small", { id: `${control.id}-help` }, help) : undefined;
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, small);
}

/** @param {string} name @param {string[][]} choices each a value, and its text if that differs @param {string} [chosen] */
export function select(name, choices, chosen) {
  const options = choices.map(([value, text = value]) => h("option", { value, selected: value === chosen }, text));
  return h("select", { name, "data-key": name }, ...options);
}

/**
 * Radio buttons drawn as one row.
 * @param {string} legend @param {string} name
 * @param {(Node | string)[][]} choices each a value, and then what its label holds @param {string} chosen
 */
export function segments(legend, name, choices, chosen) {
  const labels = choices.map(([value, ...content]) =>
    h("label", {}, h("input", { type: "radio", name, value: String(value), checked: value === chosen, "data-key": name + value }), ...content),
  );
  return h("fieldset", { class: "segments" }, h("legend", {}, legend), h("div", {}, ...labels));
}

/** A link that can be copied with one click. @param {string} label @param {string} address */
export function shareLink(label, address) {
  const input = h("input", { readonly: true, value: address });
  input.addEventListener("focus", () => input.select());
  const copy = button("Copy", async () => {
    input.select();
    // The clipboard is missing on plain HTTP to another computer; the selected text can still be copied by hand.
    await navigator.clipboard?.writeText(address);
    copy.textContent = navigator.clipboard ? "Copied" : "Selected";
  });
  return h("div", { class: "joined" }, field(label, input), copy);
}
