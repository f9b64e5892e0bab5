/** Says where a game stands, and who sits where. */
import { sentence } from "../lib/words.js";
import { clockFace } from "../parts/clock-face.js";
import { diceOf, latestRoll, rollInWords } from "../parts/dice.js";
import { nameplate } from "../parts/nameplate.js";
import { verdictOf } from "../parts/ranking.js";

/** @typedef {import("../types").GameState} GameState */

const MOST_ANNOUNCED = 12;

/** @param {GameState} state @param {number} seat */
export function nameOf(state, seat) {
  const { name, side } = state.seats[seat];
  return name || state.position.scene.sides[side].name;
}

/** @param {GameState} state @param {number[]} yours @returns {{headline: string, detail?: string}} */
export function statusOf(state, yours) {
  const { position, seats, seatToMove } = state;
  const toMove = position.scene.sides[position.toMove].name;
  const standing = position.outcome ? verdictOf(position.outcome) : "";
  if (state.phase === "waiting") return { headline: "Waiting for a player" };
  if (state.phase === "over") return standing ? { headline: standing } : { headline: "The game has stopped", detail: sentence(state.trouble ?? "") };
  if (state.dispute) {
    const dead = state.dispute.dead.length ? `takes ${state.dispute.dead.join(" ")} for dead` : "takes nothing for dead";
    return { headline: "The computer disputes this count", detail: `It ${dead}. Change the marks, or play on to settle it.` };
  }
  if (state.phase === "counting") {
    const how = yours.length ? "Click a group to mark it dead or alive. " : "";
    return { headline: "Counting", detail: `${how}As marked, ${standing}.` };
  }
  const last = state.line[state.line.length - 1];
  const passed = position.lastPath.length === 0 ? inWords(last, position.scene.sides) : undefined;
  if (seats[seatToMove].kind === "computer") {
    return state.trouble ? { headline: "The computer is stuck", detail: sentence(state.trouble) } : { headline: "The computer is thinking…" };
  }
  const forOther = seats[seatToMove].side !== position.toMove;
  const choice = position.moves.length > 0 && position.moves.every(({ path }) => path.length === 0);
  if (forOther && choice) return { headline: yours.length === 1 && yours[0] === seatToMove ? "Your choice" : `${nameOf(state, seatToMove)} chooses` };
  if (yours.length === 1 && yours[0] === seatToMove) return { headline: forOther ? `Your move, for ${toMove}` : "Your move", detail: passed };
  return { headline: `${toMove} to move`, detail: forOther ? `${nameOf(state, seatToMove)} chooses the move.` : passed };
}

/** All that has been played since a ply, or else the last move: one move may bring several rolls. @param {GameState} state @param {number} ply */
export function playedSince({ line, position }, ply) {
  const news = line.filter((entry) => entry.ply > ply).slice(-MOST_ANNOUNCED);
  return (news.length ? news : line.slice(-1)).map((entry) => inWords(entry, position.scene.sides)).join("");
}

/** "Black: D4." or "White rolls 3 and 1." @param {import("../types").Entry} entry @param {import("../types").Look[]} sides */
function inWords(entry, sides) {
  if (entry.side === undefined) return "";
  const { name } = sides[entry.side];
  if (entry.dice) return `${name} ${rollInWords(entry)}. `;
  return entry.text === "?" ? `${name} moves in secret. ` : `${name}: ${entry.text}. `;
}

/**
 * The nameplates, each on the side of the board where its player sits.
 * @param {GameState} state @param {number[]} yours @param {boolean} flipped @param {number} heardAt
 */
export function seatPlates(state, yours, flipped, heardAt) {
  const { topSides } = state.heading;
  const plates = state.seats.map(({ kind, name, side, clock, agreed, out }, seat) => {
    const toMove = state.phase === "playing" && seat === state.seatToMove;
    const since = toMove && state.elapsed !== undefined ? heardAt - state.elapsed : undefined;
    const onTop = topSides.length ? topSides.includes(side) : seat !== (yours[0] ?? 0);
    const plate = nameplate(state.position.scene, side, {
      name: kind === "open" ? "Empty seat" : name || (yours.length === 1 && yours[0] === seat ? "You" : ""),
      toMove,
      remark: out && state.phase !== "over" ? "out" : agreed && "accepts",
      dice: state.phase !== "over" ? diceOf(latestRoll(state.line, side)) : undefined,
      clock: clock && clockFace(clock, since),
    });
    return { plate, far: onTop !== flipped };
  });
  return {
    far: plates.filter(({ far }) => far).map(({ plate }) => plate),
    near: plates.filter(({ far }) => !far).map(({ plate }) => plate),
  };
}
