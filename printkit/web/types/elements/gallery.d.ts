interface ElementsById {
  "from-list": HTMLElement;
  "from-list-title": HTMLElement;
  gallery: HTMLElement;
  "list-packs": HTMLElement;
  "list-place": HTMLElement;
  offline: HTMLElement;
  "ready-packs": HTMLElement;
  "ready-title": HTMLElement;
  "site-only": HTMLElement;
  "to-ready": HTMLButtonElement;
}
