interface ElementsById {
  "to-earlier": HTMLButtonElement;
  "to-usual": HTMLButtonElement;
  unusual: HTMLElement;
  "unusual-text": HTMLElement;
}
