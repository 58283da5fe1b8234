// Draws the pages of a PDF with PDF.js.

const library = (name) => new URL(`../../engine/${name}`, import.meta.url).href;
// In pixels for each point.
const SCALE = 96 / 72;
const opened = new WeakMap();
let started;

async function start() {
  const pdfjs = await import(library("pdf.js"));
  pdfjs.GlobalWorkerOptions.workerSrc = library("pdf.worker.js");
  return { pdfjs, worker: new pdfjs.PDFWorker() };
}

async function open(blob) {
  const { pdfjs, worker } = await (started ??= start());
  return pdfjs.getDocument({ data: await blob.arrayBuffer(), worker, isEvalSupported: false, useWasm: false }).promise;
}

export async function pagePicture(built, index) {
  if (!opened.has(built)) opened.set(built, { document: open(built.blob), addresses: [] });
  const { document: pdf, addresses } = opened.get(built);
  const page = await (await pdf).getPage(index + 1);
  const viewport = page.getViewport({ scale: SCALE * Math.min(2, devicePixelRatio) });
  const canvas = Object.assign(document.createElement("canvas"), { width: viewport.width, height: viewport.height });
  // As for printing, since it would otherwise pause while the tab is hidden.
  await page.render({ canvas, viewport, intent: "print" }).promise;
  page.cleanup();
  addresses.push(URL.createObjectURL(await new Promise((resolve) => canvas.toBlob(resolve))));
  return addresses.at(-1);
}

export function forget(built) {
  const { document: pdf, addresses = [] } = opened.get(built) ?? {};
  addresses.forEach(URL.revokeObjectURL);
  pdf?.then(
    (each) => each.loadingTask.destroy(),
    () => {},
  );
}
