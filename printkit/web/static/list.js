// A teacher's own list. Pasted text lives in the address, after the #; a file is kept in the browser.

import { refusal } from "./api.js";
import { $, onFiles, saveFile, showChips } from "./dom.js";
import { copyOf, keep, recall } from "./store.js";

// Returns a function that gives the fields to send.
export async function openList(changed) {
  const saved = new URLSearchParams(location.hash.slice(1));
  let name = saved.get("file");
  let file = name && (await recall(`list/${name}`));
  const pasted = () => new File([$("pasted").value], "list.txt");

  function show() {
    const hash = new URLSearchParams(name ? { file: name } : $("pasted").value ? { list: $("pasted").value } : {});
    history.replaceState(null, "", `${location.search}${hash.size ? `#${hash}` : ""}`);
    $("save-list").hidden = !hash.has("list");
    showChips($("list-name"), name ? [{ name }] : [], () => use(null));
  }

  function use(chosen) {
    [file, name] = [chosen, chosen?.name];
    show();
    changed();
  }

  $("list").hidden = false;
  $("pasted").value = saved.get("list") ?? "";
  $("pasted").oninput = () => use(null);
  $("save-list").onclick = () => saveFile(pasted());
  onFiles($("list-file"), async ([chosen]) => {
    if (!chosen) return;
    const copy = await copyOf(chosen);
    await keep(`list/${copy.name}`, copy);
    use(copy);
  });
  show();
  return () => {
    if (name && !file) throw refusal(`this browser does not have the file '${name}'`, "choose it again");
    return file ? [["data", file]] : $("pasted").value.trim() ? [["data", pasted()]] : [];
  };
}
