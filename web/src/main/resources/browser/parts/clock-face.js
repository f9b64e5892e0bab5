/** A seat's clock. The server keeps the time; this only counts down from what it last said. */
import { h } from "../lib/dom.js";

const SHORT = 10_000;

/** @param {import("../types").Clock} clock @param {number | undefined} since when it started, if it is running */
export function clockFace(clock, since) {
  const [time, periods] = [h("span"), h("small")];
  const face = h("div", { class: since === undefined ? "clock" : "clock running", role: "timer" }, time, periods);
  const tick = () => {
    const left = remaining(clock, since === undefined ? 0 : performance.now() - since);
    write(time, spell(left.millis));
    write(periods, clock.periods ? `${left.overtime ? "" : "+ "}${left.periods} × ${clock.period / 1000}s` : "");
    face.classList.toggle("short", left.millis < SHORT && (left.overtime || !clock.periods));
    if (since !== undefined) setTimeout(() => face.isConnected && tick(), 100);
  };
  tick();
  return face;
}

/** Writing the same text again would have the page drawn ten times a second. @param {Element} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {import("../types").Clock} clock @param {number} spent */
function remaining({ main, periods, period }, spent) {
  if (spent < main || periods === 0) return { millis: Math.max(0, main - spent), periods, overtime: false };
  const left = Math.max(0, periods - Math.floor((spent - main) / period));
  return { millis: left ? period - ((spent - main) % period) : 0, periods: left, overtime: true };
}

/** "4:58", and with tenths when time is short. @param {number} millis */
function spell(millis) {
  if (millis < SHORT) return `0:0${(Math.floor(millis / 100) / 10).toFixed(1)}`;
  const seconds = Math.ceil(millis / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
