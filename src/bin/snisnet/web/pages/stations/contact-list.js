// A list of contacts to choose from.

import { button } from "../controls/button.js";
import { div, el, keyedList, setAttribute, setText } from "../dom.js";
import { bearing, contactName, distance, kindName } from "../format.js";
import { symbolOf } from "../scope/symbols.js";

/** @import { Seat } from "../seat.js" */
/** @import { Contact } from "../state.js" */

/** These kinds come first, in this order. */
const KINDS = ["starbase", "ship", "computer_ship", "warpgate", "planet"];

/**
 * Entries are ordered by kind and then by id, and not by range, so that none moves under a finger.
 * @param {Seat} seat
 * @param {string} ifEmpty
 * @param {(contact: Contact) => boolean} isListed
 * @param {(id: string, contact: Contact) => void} choose
 */
export function contactList(seat, ifEmpty, isListed, choose) {
  const list = el("div", { class: "list", "data-empty": ifEmpty });
  const show = keyedList(
    list,
    (/** @type {[string, Contact]} */ [id]) => id,
    ([id, contact]) => {
      const [name, kind, course] = [el("span", "text"), el("small"), el("span", "value")];
      const element = button("", () => choose(id, contact), { classes: "entry" });
      element.style.setProperty("--mark", symbolOf(contact.kind).colour);
      element.replaceChildren(name, kind, course);
      /** @param {[string, Contact]} entry */
      const update = ([, now]) => {
        setText(name, contactName(now));
        setText(kind, now.name ? (now.faction ?? kindName(now.kind)) : "");
        setText(course, `${distance(now.course[0])} · ${bearing(now.course[1])}`);
        setAttribute(element, "aria-pressed", Boolean(now.selected));
      };
      return { element, update };
    },
  );
  /** @param {[string, Contact]} entry */
  const rank = ([, { kind = "" }]) => (KINDS.includes(kind) ? KINDS.indexOf(kind) : KINDS.length);
  seat.watch((_, { contacts = {} }) => {
    const listed = Object.entries(contacts).filter(([, contact]) => isListed(contact));
    show(listed.sort((a, b) => rank(a) - rank(b)));
  });
  return div("column", list);
}
