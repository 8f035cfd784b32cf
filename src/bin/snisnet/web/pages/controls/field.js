// A line of text to type and send.

import { el } from "../dom.js";
import { button } from "./button.js";

/**
 * @param {string} label
 * @param {(text: string) => void} submit
 * @param {{ inputMode?: string }} options
 */
export function field(label, submit, { inputMode = "text" } = {}) {
  const input = el("input", {
    "aria-label": label,
    placeholder: label,
    maxlength: "200",
    autocomplete: "off",
    autocapitalize: "off",
    enterkeyhint: "send",
    inputmode: inputMode,
  });
  const send = () => {
    if (input.value.trim()) submit(input.value.trim());
    input.value = "";
  };
  input.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) send();
    if (key === "Escape") input.blur();
  });
  return el("div", "field", input, button(`Send: ${label}`, send, { icon: "send" }));
}
