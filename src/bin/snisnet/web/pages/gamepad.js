// Gamepads with the standard layout. Sticks and shortcuts belong to the station. The directional pad
// moves among all controls and adjusts a slider, and A presses the control that has the focus.

/** @import { Seat } from "./seat.js" */

export const PAD = { a: 0, b: 1, x: 2, y: 3, leftBumper: 4, rightBumper: 5, leftTrigger: 6, rightTrigger: 7 };
export const PAD_BUTTON_NAMES = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT"];
export const PAD_AXIS_NAMES = ["Left stick", "Left stick", "Right stick", "Right stick"];
const DPAD = { up: 12, down: 13, left: 14, right: 15 };

const POLL_MS = 30;
const REPEAT_MS = 150;
const DEAD_ZONE = 0.15;

/** @param {() => Seat | undefined} activeSeat */
export function listenToGamepads(activeSeat) {
  /** When each button that is down last acted. @type {Map<number, number>} */
  const down = new Map();
  /** @type {Seat | undefined} */
  let lastSeat;

  function poll() {
    const pads = document.hasFocus() ? navigator.getGamepads().filter((pad) => pad !== null) : [];
    const seat = activeSeat();
    // A stick that was over when a dialog opened would otherwise stay over.
    if (seat !== lastSeat) for (const axis of lastSeat?.axes ?? []) axis.push("gamepad", 0);
    lastSeat = seat;
    for (const axis of seat?.axes ?? []) {
      const { padAxis = -1, padSign = 1 } = axis.binding;
      const deflections = pads.map((pad) => pastDeadZone(pad.axes[padAxis] ?? 0));
      axis.push("gamepad", padSign * deflections.reduce((a, b) => a + b, 0));
    }
    for (let button = 0; button <= DPAD.right; button++) {
      const shortcut = seat?.shortcuts.find(({ padButton }) => padButton === button);
      const repeats = shortcut?.repeats || button >= DPAD.up;
      const last = down.get(button);
      if (!pads.some((pad) => pad.buttons[button]?.pressed)) {
        down.delete(button);
      } else if (last === undefined || (repeats && performance.now() - last > REPEAT_MS)) {
        down.set(button, performance.now());
        if (shortcut) shortcut.press();
        else operateControls(button);
      }
    }
  }

  addEventListener("gamepadconnected", () => setInterval(poll, POLL_MS), { once: true });
}

/** @param {number} deflection */
function pastDeadZone(deflection) {
  return (Math.sign(deflection) * Math.max(Math.abs(deflection) - DEAD_ZONE, 0)) / (1 - DEAD_ZONE);
}

/** @param {number} button */
function operateControls(button) {
  const focused = document.activeElement;
  const isSideways = button === DPAD.left || button === DPAD.right;
  if (button === PAD.a && focused instanceof HTMLElement) {
    focused.click();
  } else if (isSideways && focused?.getAttribute("role") === "slider") {
    const key = button === DPAD.left ? "ArrowLeft" : "ArrowRight";
    focused.dispatchEvent(new KeyboardEvent("keydown", { key }));
  } else if (button >= DPAD.up) {
    moveFocus(button === DPAD.up || button === DPAD.left ? -1 : 1);
  }
}

/** @param {number} step */
function moveFocus(step) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const all = /** @type {NodeListOf<HTMLElement>} */ (
    scope.querySelectorAll("a, button:enabled, [role=slider]")
  );
  const visible = [...all].filter((control) => control.getClientRects().length > 0);
  const index = visible.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  document.body.classList.add("has-gamepad");
  visible.at((index + step) % visible.length)?.focus();
}
