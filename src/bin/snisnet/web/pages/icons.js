// Line icons, each one path on a grid of 24 by 24.

const PATHS = {
  navigation: "M12 3l7 17-7-4-7 4z",
  weapons: "M12 5a7 7 0 100 14 7 7 0 000-14M12 1v7M12 16v7M1 12h7M16 12h7",
  engineering: "M13 2L5 14h6l-1 8 9-13h-6z",
  science: "M12 3a9 9 0 109 9M12 8a4 4 0 104 4M12 12l7-7",
  comms: "M12 11v11M8.5 6.5a5 5 0 000 7M15.5 6.5a5 5 0 010 7M5.5 3.5a9 9 0 000 13M18.5 3.5a9 9 0 010 13",
  damcon: "M20.5 6.5l-3.5 3.5-3-3 3.5-3.5a5.5 5.5 0 00-7 7L3 18l3 3 7.5-7.5a5.5 5.5 0 007-7z",
  captain: "M12 2.5l2.7 6.4 6.8.6-5.2 4.5 1.6 6.8-5.9-3.6-5.9 3.6 1.6-6.8-5.2-4.5 6.8-.6z",
  help: "M8.5 9a3.5 3.5 0 115.3 3c-1.2.8-1.8 1.4-1.8 3M12 19v.1",
  close: "M6 6l12 12M18 6L6 18",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  down: "M6 9l6 6 6-6",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  rollLeft: "M4 4v6h6M4.5 10a8 8 0 111 7",
  rollRight: "M20 4v6h-6M19.5 10a8 8 0 10-1 7",
  send: "M4 12h15M13 6l6 6-6 6",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18M12 11v6M12 7.5v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const image = document.createElementNS(namespace, "svg");
  image.setAttribute("class", `icon icon-${name}`);
  image.setAttribute("viewBox", "0 0 24 24");
  image.setAttribute("aria-hidden", "true");
  image.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", PATHS[name]);
  return image;
}
