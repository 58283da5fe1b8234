// Reaches the engine in a worker of this page, so that nothing leaves the browser.

import { refusal } from "../engine.js";
import { controlled, keepEverything } from "./offline.js";

export { forget, pagePicture } from "./pages.js";

// In ms. Starting Python again takes seconds, so a task that nobody waits for may first run on for this long.
const GRACE = 2500;
const PAUSE_BEFORE_KEEPING = 2000;
const IDLE_BEFORE_KEEPING = 12_000;

// Runs one task at a time.
class Runner {
  #worker;
  #ready;
  #queue = Promise.resolve();

  start() {
    this.#ready ??= controlled.then(() => {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      return this.#reply(() => {});
    });
    return this.#ready;
  }

  run(message, signal, onProgress) {
    const turn = this.#queue.then(() => this.#run(message, signal, onProgress));
    this.#queue = turn.catch(() => {});
    return turn;
  }

  async #run(message, signal, onProgress) {
    signal.throwIfAborted();
    await this.start();
    signal.throwIfAborted();
    const reply = this.#reply(onProgress);
    this.#worker.postMessage(message);
    const givenUp = new Promise((resolve) => signal.addEventListener("abort", () => setTimeout(resolve, GRACE)));
    const answer = await Promise.race([reply, givenUp]);
    if (answer) return answer;
    this.#stop();
    this.start().catch(() => {});
    throw signal.reason;
  }

  #reply(onProgress) {
    return new Promise((resolve, reject) => {
      const fail = (failure) => {
        this.#stop();
        reject(failure);
      };
      const unreachable = refusal(
        "a part of printkit is not in this browser yet",
        "go online, and this page will go on by itself",
        true,
      );
      this.#worker.onerror = () => fail(unreachable);
      this.#worker.onmessage = ({ data }) => {
        if ("progress" in data) onProgress(data.progress);
        else if (data.isUnreachable) fail(unreachable);
        else if (data.crash)
          fail(refusal(`the build stopped: ${data.crash}`, "print fewer pages at once, or use a newer browser"));
        else resolve(data);
      };
    });
  }

  #stop() {
    this.#worker.terminate();
    this.#ready = null;
  }
}

// A playtest is slow, and must not hold up the next preview.
const [builder, player] = [new Runner(), new Runner()];
const showStarting = (isStarting) => document.documentElement.classList.toggle("starting", isStarting);
showStarting(true);
builder
  .start()
  .then(
    () => setTimeout(keepEverything, IDLE_BEFORE_KEEPING),
    () => {},
  )
  .then(() => showStarting(false));

export async function send(task, order, blobs, signal, onProgress) {
  const { json, content } = await (task === "playtest" ? player : builder).run(
    { task, order, blobs },
    signal,
    onProgress,
  );
  const answer = JSON.parse(json);
  if (answer.result) answer.result.blob = new Blob([content]);
  setTimeout(keepEverything, PAUSE_BEFORE_KEEPING);
  return answer;
}
