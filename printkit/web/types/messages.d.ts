// The messages between the page and the site's workers.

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

interface MissingFile {
  path: string;
  /** The status of the response, or 0 if there was none. */
  status: number;
}

type WorkerMessage =
  WorkerReply | { isReady: true } | { progress: number } | { crash: string } | { missing: MissingFile };
type KeeperMessage = { isKept: boolean } | { missing: MissingFile };
