// Prints or downloads a build.

import { download, fileName } from "../dom.js";
import { print } from "../printing.js";

/** @param {Built} built @param {Order} _order */
export function printAndKeep(built, _order) {
  print(built.blob);
}

/** @param {Built} built @param {Order} _order */
export function downloadAndKeep(built, _order) {
  download(built.blob, `${fileName(built.title)}-${built.name_ending}.pdf`);
}
