interface ElementsById {
  "add-files": HTMLInputElement;
  "back-to-layout": HTMLButtonElement;
  block: HTMLSelectElement;
  "block-help": HTMLElement;
  "delete-layout": HTMLButtonElement;
  "edited-file": HTMLSelectElement;
  editor: HTMLElement;
  "file-bar": HTMLElement;
  files: HTMLElement;
  insert: HTMLButtonElement;
  "insert-edited": HTMLButtonElement;
  "layout-name": HTMLInputElement;
  layouts: HTMLSelectElement;
  "new-layout": HTMLButtonElement;
  open: HTMLInputElement;
  overrides: HTMLElement;
  overriding: HTMLElement;
  "save-layout": HTMLButtonElement;
  start: HTMLSelectElement;
  "text-boxes": HTMLElement;
  translated: HTMLElement;
  "undo-start": HTMLButtonElement;
  "use-list": HTMLInputElement;
}
