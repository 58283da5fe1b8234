// Puts a question that has several answers.

import { $, button, make } from "./dom.js";

/**
 * Shows a dialog, and returns the key of the button that was pressed, or undefined for Escape.
 * @template {string} Answer
 * @param {string} title
 * @param {string[]} lines Empty ones are left out.
 * @param {Record<Answer, string>} buttons Those without a text are left out. The first has the focus.
 * @returns {Promise<Answer | undefined>}
 */
export function askWith(title, lines, buttons) {
  const dialog = make("dialog", { className: "question" });
  const answers = /** @type {Answer[]} */ (Object.keys(buttons)).filter((answer) => buttons[answer]);
  const choices = answers.map((answer, index) =>
    button(buttons[answer], () => dialog.close(answer), { className: index ? "" : "primary" }),
  );
  dialog.append(
    make("h2", { id: "question-title" }, title),
    make("div", { id: "question-text" }, ...lines.filter(Boolean).map((line) => make("p", {}, line))),
    make("div", { className: "tools" }, ...choices),
  );
  dialog.setAttribute("aria-labelledby", "question-title");
  dialog.setAttribute("aria-describedby", "question-text");
  $("view").appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(answers.find((answer) => answer === dialog.returnValue));
    };
  });
}
