// Following fingers and mice. Each control follows its own pointer, so several can be used at once.

/** @import { Seat } from "../seat.js" */

/** A browser follows a tap with a click within this time. */
const CLICK_DELAY_MS = 500;
let lastLift = Number.NEGATIVE_INFINITY;
addEventListener("pointerup", () => (lastLift = performance.now()), { capture: true });

/**
 * Calls `action` when an element is pressed by any means. A browser sends no click for a finger
 * while another finger is down, so pointers are followed directly.
 * @param {HTMLElement} element
 * @param {() => void} action
 * @param {boolean} atOnce Whether to act when the finger lands, and not when it lifts.
 */
export function onPress(element, action, atOnce = false) {
  /** @type {Set<number>} */
  const pointers = new Set();
  const act = () => element.matches(":disabled") || action();
  element.addEventListener("pointerdown", ({ pointerId, button }) => {
    if (button !== 0) return;
    if (atOnce) act();
    else pointers.add(pointerId);
  });
  element.addEventListener("pointerup", ({ pointerId, clientX, clientY }) => {
    const isOver = element.contains(document.elementFromPoint(clientX, clientY));
    if (pointers.delete(pointerId) && isOver) act();
  });
  element.addEventListener("pointerleave", ({ pointerId }) => pointers.delete(pointerId));
  element.addEventListener("click", ({ detail }) => {
    if (detail === 0 || performance.now() - lastLift > CLICK_DELAY_MS) act();
  });
  keepFocusAway(element);
}

/**
 * Follows one pointer from when it lands on an element until it lifts, is cancelled, or the seat lets
 * go of everything. The element has the class "held" meanwhile.
 * @param {Seat} seat
 * @param {HTMLElement} element
 * @param {(x: number, y: number) => void} move Gets fractions of the element, from its top left.
 * @param {() => void} end
 */
export function onDrag(seat, element, move, end) {
  /** @type {number | undefined} */
  let pointer;
  /** @param {PointerEvent} event */
  const follow = ({ pointerId, clientX, clientY }) => {
    if (pointerId !== pointer) return;
    const box = element.getBoundingClientRect();
    move((clientX - box.left) / box.width, (clientY - box.top) / box.height);
  };
  const release = () => {
    if (pointer === undefined) return;
    pointer = undefined;
    element.classList.remove("held");
    end();
  };
  element.addEventListener("pointerdown", (event) => {
    if (pointer !== undefined || event.button !== 0) return;
    pointer = event.pointerId;
    element.setPointerCapture(pointer);
    element.classList.add("held");
    follow(event);
  });
  element.addEventListener("pointermove", follow);
  for (const name of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    element.addEventListener(name, ({ pointerId }) => pointerId === pointer && release());
  }
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.classList.add("draggable");
  keepFocusAway(element);
  seat.releases.push(release);
}

/**
 * A control that took the focus when clicked would then also take the keys that steer and fire.
 * @param {HTMLElement} element
 */
function keepFocusAway(element) {
  element.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}
