// What a mission's script adds to a station: a text, a menu, and a button.

import { button } from "../controls/button.js";
import { div, el, setText } from "../dom.js";

/** @import { Seat } from "../seat.js" */

/**
 * A card with the mission's text and choices. It is not modal, since the game goes on behind it.
 * @param {Seat} seat
 */
export function missionDialog(seat) {
  const [title, text, choices] = [el("h2"), el("p", "said"), div("column")];
  const hide = () => (card.hidden = true);
  const card = el(
    "aside",
    { class: "mission", role: "dialog", "aria-label": "Mission", hidden: "" },
    title,
    div("body", text, choices),
    button("Dismiss", hide),
  );
  let shown = "";
  seat.watch((_, { mission: { title: heading = "", text: words = "", choices: labels = [] } = {} }) => {
    const content = JSON.stringify([heading, words, labels]);
    if (content === shown) return;
    shown = content;
    card.hidden = !words && labels.length === 0;
    setText(title, heading || "Mission");
    setText(text, words);
    choices.replaceChildren(
      ...labels.map((label, index) => {
        const choice = button(label, () => seat.command(`choose ${index}`), { classes: "choice" });
        choice.disabled = !seat.can("choose");
        return choice;
      }),
    );
  });
  return card;
}

/**
 * The button that a mission may put on this station.
 * @param {Seat} seat
 */
export function missionButton(seat) {
  const { station } = seat.state;
  if (!station || station === "captain") return false;
  const element = button("", () => seat.command(`button ${station}`), { classes: "primary mission-key" });
  seat.watch((_, { mission }) => {
    const label = mission?.[`${station}_button`];
    element.hidden = label === undefined;
    setText(element, label || "Mission");
  });
  return element;
}
