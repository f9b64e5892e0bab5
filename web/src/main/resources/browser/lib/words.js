/** Small turns of phrase. */

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "new-zealand" as "New zealand". @param {string} id */
export function readable(id) {
  return capital(id.replaceAll("-", " "));
}

/** A message of the server as a sentence. @param {string} text */
export function sentence(text) {
  const opensWithWord = /^[a-z]+[ ,:]/.test(text);
  return (opensWithWord ? capital(text) : text) + (/[.?!]$/.test(text) ? "" : ".");
}

/** @param {number} chance from 0 to 1 */
export function percent(chance) {
  return `${Math.round(chance * 100)}%`;
}

/** "Japanese · size 9 · komi 6.5". @param {import("../types").Heading} heading */
export function settings(heading) {
  return [readable(heading.variant), ...Object.entries(heading.options).map((pair) => pair.join(" "))].join(" · ");
}

/** "1 game" or "1,024 games". @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
