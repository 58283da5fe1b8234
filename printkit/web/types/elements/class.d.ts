interface ElementsById {
  class: HTMLDetailsElement;
  "class-count": HTMLElement;
  "class-file": HTMLInputElement;
  "class-files": HTMLElement;
  "class-names": HTMLElement;
  "class-note": HTMLElement;
  "class-state": HTMLElement;
  "delete-class": HTMLButtonElement;
  named: HTMLInputElement;
  "pupil-names": HTMLDataListElement;
  pupils: HTMLTextAreaElement;
}
