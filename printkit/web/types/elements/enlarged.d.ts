interface ElementsById {
  "close-enlarged": HTMLButtonElement;
  enlarged: HTMLDialogElement;
  "large-desk": HTMLElement;
  "large-page": HTMLImageElement;
  "large-title": HTMLElement;
  "next-page": HTMLButtonElement;
  "previous-page": HTMLButtonElement;
  zoom: HTMLButtonElement;
}
