interface ElementsById {
  columns: HTMLElement;
  read: HTMLElement;
  reading: HTMLDetailsElement;
  "row-count": HTMLElement;
  rows: HTMLElement;
}
