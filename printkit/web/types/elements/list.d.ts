interface ElementsById {
  "delete-list": HTMLButtonElement;
  guest: HTMLElement;
  "keep-guest": HTMLButtonElement;
  "kept-lists": HTMLElement;
  list: HTMLFieldSetElement;
  "list-file": HTMLInputElement;
  "list-files": HTMLElement;
  "list-name": HTMLInputElement;
  "list-name-row": HTMLElement;
  "list-note": HTMLElement;
  lists: HTMLSelectElement;
  "new-list": HTMLButtonElement;
  "pasted-label": HTMLLabelElement;
  pasted: HTMLTextAreaElement;
  "save-list": HTMLButtonElement;
}
