interface ElementsById {
  "from-list-title": HTMLElement;
  gallery: HTMLElement;
  "list-packs": HTMLElement;
  "list-place": HTMLElement;
  "maths-packs": HTMLElement;
  "maths-title": HTMLElement;
  offline: HTMLElement;
  "ready-packs": HTMLElement;
  "ready-title": HTMLElement;
  "site-only": HTMLElement;
  topics: HTMLElement;
  ways: HTMLElement;
}
