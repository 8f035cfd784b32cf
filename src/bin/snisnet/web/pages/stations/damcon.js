// Damage control: driving the robot that repairs the ship.

import { button, ejectButton, toggle } from "../controls/button.js";
import { drawer } from "../controls/panel.js";
import { stick } from "../controls/stick.js";
import { div, el, setText } from "../dom.js";
import * as format from "../format.js";
import { missionButton } from "../frame/mission.js";
import { PAD } from "../gamepad.js";
import { drawDeck, HOUSING } from "../scope/deck.js";
import { DEGREE } from "../scope/geometry.js";
import { AngleGlide, Glide } from "../scope/motion.js";
import { Scope } from "../scope/scope.js";
import { warning, worstSystem } from "./advice.js";
import { healthMeters } from "./condition.js";

/** @import { Seat, Station } from "../seat.js" */
/** @import { Aboard, Deck, OnDeck, Part } from "../state.js" */

/** The robot has arrived when it is this near, in the deck's units. */
const NEAR = 130;
const AHEAD_DEGREES = 20;

/** @type {Station} */
export const damcon = {
  title: "Damage control",
  duty: "Drive the repair robot.",
  guide: [
    "Follow the dashed line, which leads to the worst damage.",
    "Drive the robot's gripper to a damaged part, and press Grip. The robot mends the part while holding it.",
    "Press Grip again to put the part back in its socket. A system works only with its parts in place.",
    "A badly damaged part must be carried to the repair station.",
    "Auto lets the robot do all this by itself, but slowly.",
  ],
  build(seat) {
    const turn = seat.axis("robot steer turn", {
      label: "Turn",
      keys: ["ArrowLeft", "ArrowRight"],
      padAxis: 0,
    });
    const drive = seat.axis("robot steer drive", {
      label: "Drive",
      keys: ["ArrowDown", "ArrowUp"],
      padAxis: 1,
      padSign: -1,
    });
    const grip = () => seat.command("robot grip");
    if (seat.can("robot grip"))
      seat.shortcuts.push({ label: "Grip", key: "Space", padButton: PAD.rightTrigger, press: grip });
    const condition = drawer("Systems", healthMeters(seat), ejectButton(seat));
    const tools = div(
      "tools column",
      seat.can("robot grip") && button("Grip", grip, { classes: "primary tall", atOnce: true }),
      div(
        "row",
        toggle(seat, "Auto", "robot auto", (ship) => ship.robot_auto, { key: "KeyA", padButton: PAD.y }),
        condition.opener,
      ),
    );
    return [
      deck(seat),
      div("helm column", stick(seat, "Robot", turn, drive, ["Ahead", "Back"])),
      tools,
      condition.element,
    ];
  },
  advise({ ship, deck, commands }) {
    const worst = worstSystem(ship);
    if (!commands.includes("robot grip"))
      return { text: "In this game the robot can drive, but not repair." };
    if (!worst) return { text: "Nothing needs repair. Drive the robot with the stick." };
    if (ship.robot_auto) return { text: "The robot is repairing by itself." };
    if (Object.values(deck?.parts ?? {}).some((part) => part.needs_repair_station)) {
      return warning("A part is badly damaged. Carry it to the repair station.");
    }
    return warning("Drive to the damage and grip, or switch Auto on.");
  },
};

/**
 * Where the robot is needed most: at the worst part, or in a game without parts at the housing of the
 * worst system.
 * @param {Aboard} state
 */
function worstPlace({ ship, deck }) {
  const [part] = Object.values(deck?.parts ?? {}).sort((a, b) => a.health - b.health);
  if (part && part.health < 99.5) return { ...part, label: partName(part) };
  const worst = worstSystem(ship);
  const housing = Object.values(deck?.housings ?? {}).find(({ system }) => system === worst?.name);
  return worst && housing && { ...housing, ...worst, x: housing.x + HOUSING.width / 2 };
}

/** @param {Part} part */
function partName({ system, part }) {
  return `${format.systemName(system)}, part ${part + 1}`;
}

/**
 * How to drive to a place, in words.
 * @param {Deck["robot"]} robot
 * @param {OnDeck} place
 */
function wayTo(robot, { x, y }) {
  if (Math.hypot(x - robot.x, y - robot.y) < NEAR) return "here";
  const degrees = Math.atan2(x - robot.x, robot.y - y) / DEGREE - robot.heading;
  const right = degrees - 360 * Math.round(degrees / 360);
  if (Math.abs(right) < AHEAD_DEGREES) return "ahead";
  return right > 0 ? "turn right" : "turn left";
}

/** @param {Seat} seat */
function deck(seat) {
  const place = new Glide(/** @type {[number, number]} */ ([0, 0]));
  const heading = new AngleGlide();
  const [name, way] = [el("b"), el("span")];
  seat.watch((_, state) => {
    const [robot, worst] = [state.deck?.robot, worstPlace(state)];
    if (!robot) return;
    place.set([robot.x, robot.y], performance.now());
    heading.set(robot.heading, performance.now());
    setText(name, worst ? worst.label : "All systems intact");
    setText(way, worst ? `${format.percent(worst.health)} · ${wayTo(robot, worst)}` : "");
  });
  const scope = new Scope(seat, "Deck", (scope, now) => {
    const [x, y] = place.at(now);
    drawDeck(scope, seat.state, { x, y, heading: heading.at(now) }, worstPlace(seat.state));
  });
  return div(
    "scope",
    div("glass", scope.canvas, missionButton(seat)),
    el("p", { class: "strip", role: "group", "aria-label": "Worst damage" }, name, way),
  );
}
