/** Turns a mouse, pen or finger over a board into hovering, picking and dragging. */

/** @typedef {import("../types").Place} Place */
/** @typedef {import("./geometry.js").Spot} Spot */

/**
 * @typedef {object} Gestures
 * @property {(spot: Spot) => Place | undefined} placeAt
 * @property {(place: Place) => number} breadth how much room a place gives a finger, in cells
 * @property {(place: Place | undefined) => void} hover
 * @property {(place: Place | undefined) => void} aim a first tap, which waits for a second
 * @property {(place: Place) => void} pick
 * @property {(place: Place) => "lifted" | "held" | undefined} grab begins to drag a piece, or one that was chosen before
 * @property {(spot: Spot | undefined) => void} drag
 */

/** On cells narrower than this many pixels, a first tap only aims, and a second on the same cell picks it. */
const FINGER = 26;

/** @param {SVGSVGElement} board @param {Gestures} gestures */
export function followPointer(board, gestures) {
  /** @type {{place: Place, dragging: ReturnType<Gestures["grab"]>} | undefined} */
  let pressed;
  /** @type {string | undefined} */
  let aimedAt;
  /** @param {PointerEvent} event */
  const spotOf = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());

  // A click must not take the keyboard's focus into the grid, or the arrow keys would stop stepping through moves.
  board.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  board.addEventListener("pointerdown", (event) => {
    const place = event.button === 0 ? gestures.placeAt(spotOf(event)) : undefined;
    pressed = place && { place, dragging: gestures.grab(place) };
    if (pressed?.dragging) board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointermove", (event) => {
    if (pressed?.dragging) gestures.drag(spotOf(event));
    if (event.pointerType !== "touch") gestures.hover(gestures.placeAt(spotOf(event)));
  });
  board.addEventListener("pointerup", (event) => {
    const from = pressed;
    const place = gestures.placeAt(spotOf(event));
    pressed = undefined;
    if (from?.dragging) {
      if (place && (place.cell !== from.place.cell || from.dragging === "held")) gestures.pick(place);
      gestures.drag(undefined);
    } else if (place && place.cell === from?.place.cell) {
      const aims = event.pointerType === "touch" && (board.getScreenCTM()?.a ?? 0) * gestures.breadth(place) < FINGER && aimedAt !== place.cell;
      aimedAt = aims ? place.cell : undefined;
      gestures.aim(aims ? place : undefined);
      if (!aims) gestures.pick(place);
    }
  });
  board.addEventListener("pointercancel", () => {
    pressed = undefined;
    gestures.drag(undefined);
  });
  board.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && gestures.hover(undefined));
  // A screen reader activates a cell with a click that no pointer made.
  board.addEventListener("click", (event) => {
    const box = event.detail === 0 && event.target instanceof SVGElement && event.target.getBoundingClientRect();
    const centre = box && new DOMPoint(box.x + box.width / 2, box.y + box.height / 2);
    const place = centre && gestures.placeAt(centre.matrixTransform(board.getScreenCTM()?.inverse()));
    if (place) gestures.pick(place);
  });
}
