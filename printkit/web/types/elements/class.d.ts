interface ElementsById {
  class: HTMLDetailsElement;
  "class-columns": HTMLElement;
  "class-file": HTMLInputElement;
  "class-files": HTMLElement;
  "class-headings": HTMLInputElement;
  "class-name": HTMLInputElement;
  "class-names": HTMLElement;
  "class-news": HTMLElement;
  "class-note": HTMLElement;
  "class-state": HTMLElement;
  classes: HTMLSelectElement;
  "delete-class": HTMLButtonElement;
  "for-everyone": HTMLButtonElement;
  "group-column": HTMLSelectElement;
  "kept-classes": HTMLElement;
  "name-column": HTMLSelectElement;
  named: HTMLInputElement;
  "new-class": HTMLButtonElement;
  "printed-for": HTMLElement;
  "printed-for-whom": HTMLElement;
  pupils: HTMLTextAreaElement;
  "pupils-label": HTMLLabelElement;
  reprint: HTMLDetailsElement;
  "reprint-names": HTMLElement;
  "surname-column": HTMLSelectElement;
}
