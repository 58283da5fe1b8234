// Reaches the engine through `printkit serve`.

import { Refusal, refusal } from "./engine.js";

/** @type {Connection["send"]} */
export async function send(task, order, blobs, signal, onProgress) {
  const body = new FormData();
  body.append("order", order);
  for (const blob of blobs) body.append("files", blob, "file");
  try {
    const answer = await lastStep(await fetch(`api/${task}`, { method: "POST", body, signal }), onProgress);
    // The page holds the file itself, so that printing does not depend on the server.
    if ("result" in answer && "made" in answer.result && answer.result.made)
      answer.result.blob = await madeFile(answer.result.made, signal);
    return /** @type {Answer<typeof task>} */ (answer);
  } catch (error) {
    if (error instanceof Refusal || signal.aborted) throw error;
    throw refusal("printkit does not answer", "start “printkit serve” again, and this page will go on by itself", true);
  }
}

/**
 * Reads the lines of JSON that tell of progress, and returns the last, which has the result or the problems.
 * @param {Response} response
 * @param {(share: number) => void} onProgress
 */
async function lastStep(response, onProgress) {
  if (!response.body || response.headers.get("Content-Type") !== "application/x-ndjson")
    throw refusal(await response.text());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done;) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      /** @type {Answer<keyof Results> | { progress: number }} */
      const step = JSON.parse(line);
      if (!("progress" in step)) return step;
      onProgress(step.progress);
    }
  }
  throw refusal("printkit stopped in the middle of the build", "see what it printed in its terminal");
}

/** @param {string} name @param {AbortSignal} signal */
async function madeFile(name, signal) {
  const response = await fetch(`api/made/${name}`, { signal });
  if (!response.ok) throw new Error("the server has forgotten it");
  return response.blob();
}

/** @type {Connection["pagePicture"]} */
export const pagePicture = (built, index) => `api/made/${built.made}/${index + 1}.png`;

// The server drops old builds by itself.
export function forget() {}
