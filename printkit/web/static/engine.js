// Sends tasks to the engine, whether that is a server on this machine or a worker in this browser.

import { language, say } from "./words.js";

// In ms: how long to wait before trying again what may pass.
export const RETRY_PAUSE = 1500;
const LARGEST_UPLOAD = 50 * 1024 * 1024;
const MOST_FILES = 2000;
/** @type {Promise<Connection>} */
let connection;

export class Refusal extends Error {
  /**
   * @param {Problem[]} problems
   * @param {boolean} mayPass Whether the same request may work in a moment.
   */
  constructor(problems, mayPass = false) {
    super(problems[0].message);
    this.problems = problems;
    this.mayPass = mayPass;
  }
}

/** @param {string} message */
export const refusal = (message, hint = "", mayPass = false) =>
  new Refusal([{ severity: "error", message, hint, language }], mayPass);

/** @param {unknown} error */
export const mayPass = (error) => error instanceof Refusal && error.mayPass;

/**
 * Returns the problems of a refusal, or makes one of any other error.
 * @param {unknown} error
 */
export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  console.error(error);
  const cause = `${error instanceof Error ? error.message : error}`;
  return refusal(say("something went wrong: {cause}", { cause }), say("reload the page")).problems;
}

/** @param {boolean} [isSite] */
export function startEngine(isSite) {
  connection = isSite ? import("./site/engine.js") : import("./server.js");
  return connection;
}

/**
 * Runs a task of tasks.py and returns its result, or throws a Refusal.
 * @template {keyof Results} Task
 * @param {Task} task
 * @param {Order} order
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Results[Task]>}
 */
export async function ask(task, { files, ...order }, signal = new AbortController().signal, onProgress = () => {}) {
  const lost = files.find(({ blob }) => !blob);
  if (lost)
    throw refusal(say("this browser does not have the file “{name}”", { name: lost.name }), say("choose it again"));
  const blobs = files.flatMap(({ blob }) => blob ?? []);
  if (blobs.length > MOST_FILES || blobs.reduce((total, blob) => total + blob.size, 0) > LARGEST_UPLOAD) {
    throw refusal(
      say("the files are past the limit of 50 MB, or of 2,000 files"),
      say("remove some, or use smaller ones"),
    );
  }
  const text = JSON.stringify({
    ...order,
    origin: undefined,
    files: files.map(({ name }) => name),
    is_windows: navigator.userAgent.includes("Windows"),
  });
  const answer = await (await connection).send(task, text, blobs, signal, onProgress);
  signal.throwIfAborted();
  if ("problems" in answer) throw new Refusal(answer.problems);
  return answer.result;
}

/** @type {Connection["pagePicture"]} */
export const pagePicture = async (pdf, index, dpi) => (await connection).pagePicture(pdf, index, dpi);
/** @param {PagedPdf} pdf */
export const forget = async (pdf) => (await connection).forget(pdf);
