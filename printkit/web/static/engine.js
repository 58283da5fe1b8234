// The one way to the engine, whether that is a server on this machine or a worker in this browser.

const LARGEST_UPLOAD = 50 * 1024 * 1024;
const MOST_FILES = 2000;
let way;

export class Refusal extends Error {
  // With `mayPass`, the same request may work in a moment.
  constructor(problems, mayPass = false) {
    super(problems[0].message);
    this.problems = problems;
    this.mayPass = mayPass;
  }
}

export const refusal = (message, hint = "", mayPass = false) =>
  new Refusal([{ severity: "error", message, hint }], mayPass);

/**
 * Returns the problems of a refusal, or makes one of any other error.
 * @param {unknown} error
 */
export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  console.error(error);
  return refusal(`something went wrong: ${error instanceof Error ? error.message : error}`, "reload the page").problems;
}

// Each of the two has `send`, `pagePicture` and `forget`.
export function startEngine(isSite) {
  way = import(isSite ? "./site/engine.js" : "./server.js");
}

// `order` is as in orders.py, and each of its `files` has a name and a blob. A file that the task makes is its `blob`.
export async function ask(
  task,
  { files = [], ...order },
  signal = new AbortController().signal,
  onProgress = () => {},
) {
  const lost = files.find(({ blob }) => !blob);
  if (lost) throw refusal(`this browser does not have the file '${lost.name}'`, "choose it again");
  if (files.length > MOST_FILES || files.reduce((total, { blob }) => total + blob.size, 0) > LARGEST_UPLOAD) {
    throw refusal("the files are past the limit of 50 MB, or of 2,000 files", "remove some, or use smaller ones");
  }
  const text = JSON.stringify({
    ...order,
    files: files.map(({ name }) => name),
    is_windows: navigator.userAgent.includes("Windows"),
  });
  const { result, problems } = await (
    await way
  ).send(
    task,
    text,
    files.map(({ blob }) => blob),
    signal,
    onProgress,
  );
  signal.throwIfAborted();
  if (problems) throw new Refusal(problems);
  return result;
}

// The address of a picture of one page, until the build is forgotten.
export const pagePicture = async (built, index) => (await way).pagePicture(built, index);
export const forget = async (built) => (await way).forget(built);
