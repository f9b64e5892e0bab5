/** Builds elements. A string child is always text, never markup. */

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * An HTML element. An attribute such as `onclick` adds a listener, and one that is false or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/**
 * Replaces the children of an element. The keyboard's focus goes to the new control with the same `data-key`.
 * @param {Element} element @param {Child[]} children
 */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  element.replaceChildren(...present(children));
  const successor = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** @param {Child[]} children */
function present(children) {
  return children.filter((child) => child !== undefined && child !== false);
}

/** The page's heading, which also names its tab. @param {string} title */
export function heading(title) {
  document.title = `${title} · Plyboard`;
  return h("h1", {}, title);
}

/** @template T @param {T | null | undefined} value */
export function required(value) {
  if (value === null || value === undefined) throw new Error("A part of the page is missing.");
  return value;
}
