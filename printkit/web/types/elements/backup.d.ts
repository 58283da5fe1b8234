interface ElementsById {
  backup: HTMLElement;
  "backup-contents": HTMLElement;
  "backup-names": HTMLElement;
  "restore-report": HTMLElement;
  "restore-title": HTMLElement;
  "save-report": HTMLElement;
  "save-title": HTMLElement;
  "save-work": HTMLButtonElement;
  "with-names": HTMLInputElement;
  "work-file": HTMLInputElement;
}
