// Makes a layout of a YAML file or a zip.

import { ask, refusal } from "../engine.js";
import { isLayout, keep, keepAll } from "../files.js";
import { Kept } from "../kept.js";
import { PASTED } from "../lists/lists.js";
import { say } from "../words.js";
import { newLayout } from "./layouts.js";

/**
 * Has the engine decode a file, so that the editor shows the same letters as a build prints.
 * @param {Blob | undefined} blob
 * @param {string} name
 */
async function textOf(blob, name) {
  return (await ask("text", { layout: name, files: [{ name, blob }] })).text;
}

/**
 * A layout may have another ending than .yaml, since mail programs and Notepad add .txt.
 * @param {File} file
 */
async function layoutText(file) {
  if (isLayout(file)) return textOf(file, file.name);
  const start = await file.slice(0, 10_000).text();
  // Text in UTF-16 has a zero beside each of these letters.
  if (/^\W*printkit\W*:/m.test(start.replaceAll("\0", ""))) return textOf(file, file.name);
  throw refusal(
    say("“{name}” is not a layout, which is a .yaml file or a .zip", { name: file.name }),
    say("to use it in this layout, choose “Add pictures or files”"),
  );
}

/**
 * @param {File} file A layout or a zip.
 * @param {File[]} others The files that were chosen along with it.
 */
export async function openedLayout(file, others = []) {
  const name = file.name.replace(/(\.ya?ml)?\.[^.]*$/i, "");
  /** @param {Promise<{ key: string }[]>} files */
  const keys = async (files) => (await files).map(({ key }) => key);
  if (!/\.zip$/i.test(file.name))
    return newLayout(name, {
      text: await layoutText(file),
      file: file.name,
      files: await keys(keepAll(others)),
    });
  const zip = await ask("unzipped", { layout: file.name, files: [{ name: file.name, blob: file }] });
  let end = 0;
  const parts = new Map(zip.sizes.map(([path, size]) => [path, zip.blob.slice(end, (end += size))]));
  const settings = new URLSearchParams(zip.settings);
  const [text, data] = [await textOf(parts.get(zip.layout), zip.layout), settings.get("data") ?? ""];
  const listFile = parts.get(data);
  const list = listFile ? { usesList: true, list: await keptList(data, listFile) } : {};
  settings.delete("data");
  const own = [...parts].filter(([path]) => path !== zip.layout && path !== data);
  const files = await keys(
    Promise.all([...own.map(([path, part]) => keep(part, path)), ...others.map((other) => keep(other, other.name))]),
  );
  return newLayout(name, { text, file: zip.layout, settings: `${settings}`, files, ...list });
}

/**
 * Keeps a zip's list as a list of its own, and returns its id.
 * @param {string} name
 * @param {Blob} blob
 */
async function keptList(name, blob) {
  const list = new Kept("list");
  list.save(name === PASTED ? { text: await textOf(blob, name) } : { files: [(await keep(blob, name)).key] });
  return list.id;
}

/**
 * Finds the file to open: a zip, or a layout with sections that no other names in an `include` or a `from`.
 * @param {File[]} chosen
 * @param {string} edited The text in the editor.
 * @param {string[]} sharedKeys The top-level keys that an included file can bring.
 */
export async function layoutAmong(chosen, edited, sharedKeys) {
  const layouts = chosen.filter((file) => /\.ya?ml$/i.test(file.name));
  const texts = await Promise.all(layouts.map((file) => textOf(file, file.name)));
  /** @param {string} source @param {File} file */
  const names = (source, file) =>
    source
      .replace(/(^|\s)#.*/g, "")
      .split(/[\n,:[\]{}"'/\\]|- /)
      .some((word) => word.trim() === file.name);
  const sharedKey = new RegExp(`^(${sharedKeys.join("|")}):`, "m");
  /** @param {string} source */
  const hasOnlyParts = (source) => sharedKey.test(source) && !/^sections/m.test(source);
  /** @param {File} file @param {number} index */
  const isMain = (file, index) => !hasOnlyParts(texts[index]) && ![edited, ...texts].some((each) => names(each, file));
  return chosen.find((file) => /\.zip$/i.test(file.name)) ?? layouts.find(isMain);
}
