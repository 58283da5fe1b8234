interface ElementsById {
  "add-files": HTMLInputElement;
  block: HTMLSelectElement;
  "block-help": HTMLElement;
  "delete-layout": HTMLButtonElement;
  editor: HTMLElement;
  files: HTMLElement;
  gutter: HTMLElement;
  insert: HTMLButtonElement;
  layout: HTMLTextAreaElement;
  "layout-name": HTMLInputElement;
  layouts: HTMLSelectElement;
  "new-layout": HTMLButtonElement;
  open: HTMLInputElement;
  "save-layout": HTMLButtonElement;
  start: HTMLSelectElement;
  "undo-start": HTMLButtonElement;
  "use-list": HTMLInputElement;
}
