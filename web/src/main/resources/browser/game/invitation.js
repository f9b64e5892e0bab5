/** The wait for a friend: the link for the host to send, and the form for the guest who follows it. */
import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { details, leaveOnce } from "../lib/links.js";
import { keepTicket, recall, remember, ticketFor } from "../lib/memory.js";
import { field, form, shareLink } from "../parts/controls.js";

/** @param {import("../types").GameState} state @param {boolean} seated @param {import("../parts/notice.js").Notice} notice */
export function invitationPanel(state, seated, notice) {
  const mine = ticketFor(state.id)?.invitation;
  const received = details().get("invitation");
  if (mine) return linkToSend(mine);
  return received && !seated ? joinForm(state, received, notice) : undefined;
}

/** @param {string} invitation */
function linkToSend(invitation) {
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return h(
    "div",
    { class: "offer" },
    shareLink("Send this link to your friend", `${location.origin}${location.pathname}#invitation=${invitation}`),
    local && h("small", {}, "This address works on this computer only. To reach others, start the server with ", h("code", {}, "--host"), "."),
  );
}

/** @param {import("../types").GameState} state @param {string} invitation @param {import("../parts/notice.js").Notice} notice */
function joinForm({ id, seats, position }, invitation, notice) {
  const name = h("input", { name: "name", maxlength: 60, value: recall("name"), autocomplete: "nickname" });
  const side = seats.find(({ kind }) => kind === "open")?.side ?? 0;
  const join = async () => {
    remember("name", name.value);
    keepTicket(await call("POST", `/games/${id}/join`, { body: { invitation, name: name.value } }));
    location.replace(location.pathname);
  };
  const submit = h("button", { class: "primary" }, `Join as ${position.scene.sides[side].name}`);
  return form({ class: "offer" }, () => notice.attempt(() => leaveOnce(join)), field("Your name", name), submit);
}
