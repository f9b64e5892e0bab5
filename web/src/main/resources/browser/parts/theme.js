/** Light or dark: the system's choice, until the user makes one. */
import { recall, remember } from "../lib/memory.js";
import { iconButton } from "./controls.js";

export function themeSwitch() {
  const root = document.documentElement;
  const chosen = recall("theme");
  if (chosen) root.dataset.theme = chosen;
  return iconButton("theme", "Switch between light and dark", () => {
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
    remember("theme", root.dataset.theme);
  });
}
