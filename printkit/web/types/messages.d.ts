// The messages between site/engine.js and site/worker.js.

interface WorkerRequest {
  task: string;
  /** The order, as JSON. */
  order: string;
  blobs: Blob[];
}

/** A finished task's answer, and the file that it made. */
interface WorkerReply {
  json: string;
  content: Uint8Array<ArrayBuffer>;
}

type WorkerMessage = WorkerReply | { isReady: true } | { progress: number } | { crash: string; isUnreachable: boolean };
