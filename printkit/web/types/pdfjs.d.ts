// The part of PDF.js that site/pages.js uses.

interface PdfJs {
  GlobalWorkerOptions: { workerSrc: string };
  PDFWorker: new () => object;
  getDocument(source: { data: ArrayBuffer; worker: object; isEvalSupported: boolean; useWasm: boolean }): {
    promise: Promise<PdfDocument>;
  };
}

interface PdfDocument {
  getPage(number: number): Promise<PdfPage>;
  loadingTask: { destroy(): Promise<void> };
}

interface PdfPage {
  getViewport(options: { scale: number }): { width: number; height: number };
  render(options: { canvas: HTMLCanvasElement; viewport: object; intent: string }): { promise: Promise<void> };
  cleanup(): void;
}
