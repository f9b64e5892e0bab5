/**
 * Starts the page that the address names: /review/abc runs `show(main, ["abc"])` of pages/review.js. So a new page is
 * a new file there, and a link in index.html.
 */
import { h, heading, required } from "./lib/dom.js";
import { ignoreStrayClicks } from "./parts/controls.js";
import { pluginWatch } from "./parts/plugin-watch.js";
import { themeSwitch } from "./parts/theme.js";

const [name = "start", ...rest] = location.pathname.split("/").filter(Boolean).map(decodeURIComponent);
const main = required(document.querySelector("main"));

required(document.querySelector(".masthead")).append(themeSwitch());
main.before(pluginWatch());
ignoreStrayClicks();
for (const link of document.querySelectorAll(".masthead nav a")) {
  if (link.getAttribute("href") === (name === "start" ? "/" : `/${name}`)) link.setAttribute("aria-current", "page");
}

try {
  const page = await import(`./pages/${encodeURIComponent(name)}.js`).catch(() => {
    throw new Error("There is no page at this address.");
  });
  await page.show(main, rest);
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  const back = h("a", { class: "button primary", href: "/" }, "Choose a game");
  main.replaceChildren(h("div", { class: "dead-end" }, heading("Nothing to show"), h("p", {}, message), back));
}
main.removeAttribute("aria-busy");
