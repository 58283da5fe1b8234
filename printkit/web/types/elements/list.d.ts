interface ElementsById {
  "delete-list": HTMLButtonElement;
  "kept-lists": HTMLElement;
  list: HTMLFieldSetElement;
  "list-file": HTMLInputElement;
  "list-files": HTMLElement;
  "list-note": HTMLElement;
  lists: HTMLSelectElement;
  "new-list": HTMLButtonElement;
  pasted: HTMLTextAreaElement;
  "save-list": HTMLButtonElement;
}
