interface ElementsById {
  printouts: HTMLElement;
  "printout-search": HTMLInputElement;
  "printout-count": HTMLElement;
  "no-printouts": HTMLElement;
  "printout-list": HTMLElement;
  "printouts-size": HTMLElement;
  "printout-tools": HTMLElement;
  "printout-parts": HTMLElement;
  "part-whole": HTMLInputElement;
  "part-keys": HTMLInputElement;
  "part-pupil": HTMLInputElement;
  "printout-pupil": HTMLSelectElement;
  "print-again": HTMLButtonElement;
  "download-again": HTMLButtonElement;
  "printout-status": HTMLElement;
  "printout-progress": HTMLProgressElement;
  "printout-marks": HTMLElement;
  "printout-settings": HTMLAnchorElement;
  "delete-printout": HTMLButtonElement;
}
