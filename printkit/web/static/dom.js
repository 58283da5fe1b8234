// Small helpers for the page. Text only ever enters it as text nodes.

export const $ = (id) => document.getElementById(id);
export const copyOf = (template) => $(template).content.cloneNode(true);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const button = (text, onclick, properties = {}) =>
  make("button", { type: "button", onclick, ...properties }, text);

export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

// For what is not about one build. It stays until the view changes.
export function notify(text) {
  Object.assign($("notice"), { textContent: text, hidden: !text });
}

// Without the signs that some computer forbids in a file's name.
export function fileName(title) {
  return (
    title
      .replace(/[\p{C}\\/:*?"<>|]+/gu, " ")
      .replace(/\s+/g, " ")
      .replace(/^[-. ]+/, "")
      .trim()
      .slice(0, 80) || "printkit"
  );
}

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Only the cross removes a file. With `insert`, its name is a button too.
export function showChips(list, files, remove, insert) {
  const chip = (file) => {
    const name = insert ? button(file.name, () => insert(file), { title: "Insert it" }) : make("span", {}, file.name);
    return make(
      "li",
      {},
      name,
      button("×", () => remove(file), { ariaLabel: `Remove ${file.name}` }),
    );
  };
  list.replaceChildren(...files.map(chip));
}

export function onChosen(input, take) {
  input.onchange = () => {
    take([...input.files]);
    input.value = "";
  };
}

// Files may be dropped anywhere on the page. `take` is also told where.
export function onDropped(take) {
  const dropping = (isOver) => (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", isOver);
    if (event.type === "drop") take([...event.dataTransfer.files], event.target);
  };
  Object.assign(document, { ondragover: dropping(true), ondragleave: dropping(false), ondrop: dropping(false) });
}

// Safari throws if this is done too often. The address then lags, and the page goes on.
export function setAddress({ search = location.search, hash = location.hash, state = {} }) {
  try {
    history.replaceState({ ...history.state, ...state }, "", `${location.pathname}${search}${hash}`);
  } catch (error) {
    if (error.name !== "SecurityError") throw error;
  }
}
