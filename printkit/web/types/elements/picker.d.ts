interface ElementsById {
  "close-picker": HTMLButtonElement;
  "no-picture": HTMLButtonElement;
  offers: HTMLElement;
  picker: HTMLDialogElement;
  "picker-note": HTMLElement;
  "picker-title": HTMLElement;
  "picture-search": HTMLInputElement;
  "usual-picture": HTMLButtonElement;
}
