interface ElementsById {
  about: HTMLElement;
  command: HTMLElement;
  "command-label": HTMLElement;
  "copies-note": HTMLElement;
  facts: HTMLElement;
  "fact-menus": HTMLElement;
  "font-file": HTMLInputElement;
  "font-files": HTMLElement;
  fonts: HTMLElement;
  "list-options": HTMLElement;
  "list-place": HTMLElement;
  more: HTMLDetailsElement;
  "more-options": HTMLElement;
  options: HTMLFieldSetElement;
  side: HTMLElement;
  studio: HTMLFormElement;
  title: HTMLElement;
  "to-editor": HTMLAnchorElement;
  without: HTMLDetailsElement;
}
