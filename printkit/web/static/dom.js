// Small helpers for the page. Text only ever enters it as text nodes.

export const $ = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function download(address, name) {
  make("a", { href: address, download: name }).click();
}

export function saveFile(file) {
  const address = URL.createObjectURL(file);
  download(address, file.name);
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function showChips(list, files, remove) {
  const chip = (file) =>
    make("button", { type: "button", ariaLabel: `Remove ${file.name}`, onclick: () => remove(file) }, `${file.name} ×`);
  list.replaceChildren(...files.map((file) => make("li", {}, chip(file))));
}

// Files may be chosen with the input, or dropped anywhere on the page.
export function onFiles(input, take) {
  const dropping = (isOver) => (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", isOver);
    if (event.type === "drop") take([...event.dataTransfer.files]);
  };
  Object.assign(document, { ondragover: dropping(true), ondragleave: dropping(false), ondrop: dropping(false) });
  input.onchange = () => {
    take([...input.files]);
    input.value = "";
  };
}
