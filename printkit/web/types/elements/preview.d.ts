interface ElementsById {
  bar: HTMLElement;
  download: HTMLButtonElement;
  "more-pages": HTMLButtonElement;
  pages: HTMLElement;
  play: HTMLButtonElement;
  played: HTMLElement;
  players: HTMLInputElement;
  playtest: HTMLElement;
  print: HTMLButtonElement;
  problems: HTMLElement;
  progress: HTMLProgressElement;
  result: HTMLElement;
  shuffle: HTMLButtonElement;
  starting: HTMLElement;
  status: HTMLElement;
  stop: HTMLButtonElement;
}
