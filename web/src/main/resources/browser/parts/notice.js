/** A line that says what went wrong, to the eye and to a screen reader. */
import { Refusal, serverIsBack } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { ruleLink } from "./controls.js";

export class Notice {
  element = h("p", { class: "notice", role: "alert" });

  /** @param {unknown} problem an error or a sentence */
  show(problem) {
    const rule = problem instanceof Refusal && problem.rule;
    fill(this.element, problem instanceof Error ? problem.message : String(problem), rule ? h("code", {}, rule) : undefined);
    if (problem instanceof Refusal && problem.book) this.element.append(" ", ruleLink(problem.book));
    if (problem instanceof Refusal && problem.status === 0) {
      const words = this.element.firstChild;
      serverIsBack().then(() => this.element.firstChild === words && this.clear());
    }
  }

  clear() {
    fill(this.element);
  }

  /** Does something, and shows why if it fails. @param {() => Promise<unknown>} action */
  async attempt(action) {
    this.clear();
    await action().catch((error) => this.show(error));
  }
}
