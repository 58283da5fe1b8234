// Reaches the engine in a worker of this page, so that nothing leaves the browser.

import { Refusal, refusal } from "../engine.js";
import { say } from "../words.js";
import { whyMissing } from "./missing.js";
import { controlled, keepEverything } from "./offline.js";

export { forget, pagePicture } from "./pages.js";

// In ms. Starting Python again takes seconds, so a task that nobody waits for may first run on for this long.
const GRACE = 2500;
const PAUSE_BEFORE_KEEPING = 2000;
const IDLE_BEFORE_KEEPING = 12_000;

// Runs one task at a time.
class Runner {
  /** @type {Promise<Worker> | null} It is fulfilled when Python has started. */
  #ready = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  start() {
    this.#ready ??= controlled.then(async () => {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      await this.#reply(worker, () => {});
      return worker;
    });
    return this.#ready;
  }

  /**
   * Runs a task once those before it have ended.
   * @param {WorkerRequest} message
   * @param {AbortSignal} signal
   * @param {(share: number) => void} onProgress
   */
  run(message, signal, onProgress) {
    const turn = this.#queue.then(() => this.#run(message, signal, onProgress));
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /** @param {WorkerRequest} message @param {AbortSignal} signal @param {(share: number) => void} onProgress */
  async #run(message, signal, onProgress) {
    signal.throwIfAborted();
    const worker = await this.start();
    signal.throwIfAborted();
    const reply = this.#reply(worker, onProgress);
    worker.postMessage(message);
    /** @type {Promise<void>} */
    const givenUp = new Promise((resolve) => signal.addEventListener("abort", () => setTimeout(resolve, GRACE)));
    const answer = await Promise.race([reply, givenUp]);
    if (answer && "json" in answer) return answer;
    this.#stop(worker);
    this.start().catch(() => {});
    throw signal.reason;
  }

  /**
   * Waits for the worker's next message other than one of progress.
   * @param {Worker} worker
   * @param {(share: number) => void} onProgress
   * @returns {Promise<WorkerReply | { isReady: true }>}
   */
  #reply(worker, onProgress) {
    return new Promise((resolve, reject) => {
      /** @param {Error | Promise<Error>} failure */
      const fail = async (failure) => {
        this.#stop(worker);
        reject(await failure);
      };
      /** @param {string} cause */
      const crash = (cause) =>
        refusal(say("the build stopped: {cause}", { cause }), say("print fewer pages at once, or use a newer browser"));
      // An error has no message if the worker's own script did not arrive.
      worker.onerror = ({ message }) =>
        fail(message ? crash(message) : whyMissing({ path: "static/site/worker.js", status: 0 }));
      /** @param {MessageEvent<WorkerMessage>} event */
      worker.onmessage = ({ data }) => {
        if ("progress" in data) onProgress(data.progress);
        else if ("missing" in data) fail(whyMissing(data.missing));
        else if ("crash" in data) fail(crash(data.crash));
        else resolve(data);
      };
    });
  }

  /** @param {Worker} worker */
  #stop(worker) {
    // What it has already sent must not stop the next worker.
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    this.#ready = null;
  }
}

// A playtest is slow, and must not hold up the next preview.
const [builder, player] = [new Runner(), new Runner()];
/** @param {boolean} isStarting */
const showStarting = (isStarting) => document.documentElement.classList.toggle("starting", isStarting);
showStarting(true);
builder
  .start()
  .then(
    () => setTimeout(keepEverything, IDLE_BEFORE_KEEPING),
    () => {},
  )
  .then(() => showStarting(false));

/** @type {Connection["send"]} */
export async function send(task, order, blobs, signal, onProgress) {
  const run = () => (task === "playtest" ? player : builder).run({ task, order, blobs }, signal, onProgress);
  const { json, content } = await run().catch((error) => {
    // One request that fails, as when a busy browser stops the keeper, is no reason to trouble the user.
    if (error instanceof Refusal && error.mayPass && navigator.onLine) return run();
    throw error;
  });
  /** @type {Answer<typeof task>} */
  const answer = JSON.parse(json);
  if ("result" in answer) Object.assign(answer.result, { blob: new Blob([content]) });
  setTimeout(keepEverything, PAUSE_BEFORE_KEEPING);
  return answer;
}
