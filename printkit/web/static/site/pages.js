// Draws the pages of a PDF with PDF.js.

/** @param {string} name */
const library = (name) => new URL(`../../engine/${name}`, import.meta.url).href;
// In pixels for each point.
const SCALE = 96 / 72;
/** @type {WeakMap<Built, { pdf: Promise<PdfDocument>, addresses: string[] }>} */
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

/** @param {Built} built @param {number} index */
export async function pagePicture(built, index) {
  const { pdf, addresses } = opened.get(built) ?? { pdf: open(built.blob), addresses: [] };
  opened.set(built, { pdf, addresses });
  const page = await (await pdf).getPage(index + 1);
  const viewport = page.getViewport({ scale: SCALE * Math.min(2, devicePixelRatio) });
  const canvas = Object.assign(document.createElement("canvas"), { width: viewport.width, height: viewport.height });
  // It is drawn as for printing, since drawing would otherwise pause while the tab is hidden.
  await page.render({ canvas, viewport, intent: "print" }).promise;
  page.cleanup();
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error("the page is too large for this browser to draw");
  const address = URL.createObjectURL(picture);
  addresses.push(address);
  return address;
}

/** @param {Built} built */
export function forget(built) {
  const { pdf, addresses = [] } = opened.get(built) ?? {};
  addresses.forEach(URL.revokeObjectURL);
  pdf?.then(
    (each) => each.loadingTask.destroy(),
    () => {},
  );
}
