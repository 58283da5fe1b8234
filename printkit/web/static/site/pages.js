// Draws the pages of a PDF with PDF.js.

/** @param {string} name */
const library = (name) => new URL(`../../engine/${name}`, import.meta.url).href;
// Safari draws no canvas of more than 16 million pixels.
const MOST_PIXELS = 12e6;
// A dense screen gets a finer picture, but one of no more than this.
const DENSE_DPI = 192;
/** @type {WeakMap<PagedPdf, Promise<PdfDocument>>} */
const opened = new WeakMap();
/** @type {ReturnType<typeof start> | undefined} */
let started;

async function start() {
  /** @type {PdfJs} */
  const pdfjs = await import(library("pdf.js"));
  pdfjs.GlobalWorkerOptions.workerSrc = library("pdf.worker.js");
  return { pdfjs, worker: new pdfjs.PDFWorker() };
}

/** @param {Blob} blob */
async function open(blob) {
  const { pdfjs, worker } = await (started ??= start());
  return pdfjs.getDocument({ data: await blob.arrayBuffer(), worker, isEvalSupported: false, useWasm: false }).promise;
}

/** @type {Connection["pagePicture"]} */
export async function pagePicture(pdf, index, dpi) {
  const parsed = opened.get(pdf) ?? open(pdf.blob);
  opened.set(pdf, parsed);
  const page = await (await parsed).getPage(index + 1);
  const { width, height } = page.getViewport({ scale: 1 });
  const wanted = Math.max(dpi, Math.min(DENSE_DPI, dpi * devicePixelRatio)) / 72;
  const viewport = page.getViewport({ scale: Math.min(wanted, Math.sqrt(MOST_PIXELS / (width * height))) });
  const canvas = Object.assign(document.createElement("canvas"), { width: viewport.width, height: viewport.height });
  // It is drawn as for printing, since drawing would otherwise pause while the tab is hidden.
  await page.render({ canvas, viewport, intent: "print" }).promise;
  page.cleanup();
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error("the page is too large for this browser to draw");
  return picture;
}

/** @param {PagedPdf} pdf */
export function forget(pdf) {
  opened.get(pdf)?.then(
    (each) => each.loadingTask.destroy(),
    () => {},
  );
  opened.delete(pdf);
}
