// Hands the PDF itself to the browser's printing.

import { make } from "./dom.js";
import { say } from "./words.js";

let address = "";

/** @param {Blob} blob */
export function print(blob) {
  URL.revokeObjectURL(address);
  document.querySelector("iframe")?.remove();
  address = URL.createObjectURL(new Blob([blob], { type: "application/pdf" }));
  // Safari prints a blank page from a frame. There, and on a tablet, the PDF opens in a tab with its own print button.
  const openTab = () => void open(address);
  if (!navigator.pdfViewerEnabled || navigator.vendor.includes("Apple") || matchMedia("(pointer: coarse)").matches)
    return openTab();
  const frame = make("iframe", { src: address, title: say("The PDF to print"), tabIndex: -1 });
  frame.onload = () => {
    try {
      if (frame.contentWindow) frame.contentWindow.print();
      else openTab();
    } catch {
      openTab();
    }
  };
  document.body.append(frame);
}
