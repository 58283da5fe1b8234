// Offers the languages that a layout has translations for, and says where the words of a translated page come from.

import { $, button } from "../dom.js";
import { nameIn } from "../files.js";
import { say } from "../words.js";
import { translationName } from "./layouts.js";

const TRANSLATION = /\.(?<language>[a-z]{2,3}(?:[-_]\w+)*)\.po$/i;

/**
 * @param {import("../kept.js").Kept} layout
 * @param {import("../settings.js").Settings} settings
 * @param {(name: string) => void} open Shows a file in the editor.
 */
export function showTranslations(layout, settings, open) {
  const names = layout.files.map(nameIn);
  settings.offerLanguages(names.flatMap((name) => name.match(TRANSLATION)?.groups?.language ?? []));
  const code = settings.current().get("language") ?? "";
  const wanted = [code, code.replace("-", "_"), code.split("-")[0]].map((each) => translationName(layout, each));
  const name = wanted.find((each) => names.includes(each));
  $("translated").hidden = !name;
  if (!name) return;
  $("translated").replaceChildren(
    say("The pages print a translation. A text that you change in the layout prints as you type it."),
    " ",
    button(say("Edit the translation"), () => open(name), { className: "link" }),
  );
}
