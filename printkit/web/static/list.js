// A teacher's own list. The address holds pasted text after its #, and the keys of files that the browser keeps.

import { refusal } from "./api.js";
import { $, onFiles, saveFile, showChips } from "./dom.js";
import { keep, recall } from "./store.js";

const PICTURE = /\.(png|jpe?g|webp|gif|hei[cf]|avif|bmp|tiff?|svg)$/i;
const isTable = ({ name }) => !PICTURE.test(name);

// Returns a function that gives the fields to send.
export async function openList(changed) {
  const saved = new URLSearchParams(location.hash.slice(1));
  const entry = (key, file) => ({ key, file, name: key.slice(key.indexOf("/") + 1) });
  let kept = await Promise.all(saved.getAll("file").map(async (key) => entry(key, await recall(key))));
  const pasted = () => new File([$("pasted").value], "list.txt");

  function show() {
    const hash = new URLSearchParams(kept.map(({ key }) => ["file", key]));
    if ($("pasted").value) hash.set("list", $("pasted").value);
    history.replaceState(null, "", `${location.search}${hash.size ? `#${hash}` : ""}`);
    // A file takes the place of the pasted text until it is removed.
    $("pasted").disabled = kept.some(isTable);
    $("save-list").hidden = $("pasted").disabled || !hash.has("list");
    showChips($("list-name"), kept, (removed) => use(kept.filter((each) => each !== removed)));
  }

  function use(entries) {
    kept = entries;
    show();
    changed();
  }

  $("list").hidden = false;
  $("pasted").value = saved.get("list") ?? "";
  $("pasted").oninput = () => use(kept);
  $("save-list").onclick = () => saveFile(pasted());
  onFiles($("list-file"), async (chosen) => {
    const added = (await Promise.all(chosen.map(keep))).map(({ key, file }) => entry(key, file));
    const isReplaced = (old) => added.some((each) => each.name === old.name || (isTable(each) && isTable(old)));
    use([...kept.filter((old) => !isReplaced(old)), ...added]);
  });
  // Another bookmark of the same pack may differ only after the #.
  addEventListener("hashchange", () => location.reload());
  show();
  return () => {
    const lost = kept.find(({ file }) => !file);
    if (lost) throw refusal(`this browser does not have the file '${lost.name}'`, "choose it again");
    if (kept.filter(isTable).length > 1) throw refusal("there are several lists", "remove all but one");
    const fields = kept.map((each) => [isTable(each) ? "data" : "files", each.file]);
    return kept.some(isTable) || !$("pasted").value.trim() ? fields : [...fields, ["data", pasted()]];
  };
}
