/** A game's pushed states, over a connection that mends itself. */

const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 3000;

/**
 * The server opens each connection with the whole state, so nothing is missed while there is none.
 * @param {string} id
 * @param {(state: import("../types").GameState) => void} onState
 * @param {(connected: boolean) => void} onConnection
 */
export function watch(id, onState, onConnection) {
  let pause = FIRST_PAUSE;
  const connect = () => {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/games/${id}/updates`);
    socket.onmessage = (message) => {
      pause = FIRST_PAUSE;
      onConnection(true);
      onState(JSON.parse(message.data));
    };
    socket.onclose = () => {
      onConnection(false);
      setTimeout(connect, pause);
      pause = Math.min(pause * 2, LONGEST_PAUSE);
    };
  };
  connect();
}
