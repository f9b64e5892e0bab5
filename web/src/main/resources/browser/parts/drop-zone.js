/** Takes a file that is chosen, or dropped anywhere on the page. */
import { h } from "../lib/dom.js";

/** @param {string} title @param {string} help @param {(file: File) => unknown} onFile */
export function dropZone(title, help, onFile) {
  const chooser = h("input", { type: "file", class: "unseen" });
  const zone = h("label", { class: "drop-zone" }, chooser, h("b", {}, title), h("span", {}, help));
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) onFile(chooser.files[0]);
    // Or the same file could not be chosen again once it is mended.
    chooser.value = "";
  });
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("ready");
  });
  document.addEventListener("dragleave", () => zone.classList.remove("ready"));
  document.addEventListener("drop", (event) => {
    zone.classList.remove("ready");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onFile(event.dataTransfer.files[0]);
  });
  return zone;
}
