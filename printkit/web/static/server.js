// Reaches the engine through `printkit serve`.

import { Refusal, refusal } from "./engine.js";
import { say } from "./words.js";

/** @param {Response} response The server says why in English. */
const refusalIn = async (response) => new Refusal([{ severity: "error", message: await response.text(), hint: "" }]);
const noAnswer = () =>
  refusal(
    say("printkit does not answer"),
    say("start “printkit serve” again, and this page will go on by itself"),
    true,
  );
/** @type {WeakMap<PagedPdf, Promise<string>>} These PDFs are on their way back to the server. */
const returning = new WeakMap();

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
    throw noAnswer();
  }
}

/**
 * Reads the lines of JSON that tell of progress, and returns the last, which has the result or the problems.
 * @param {Response} response
 * @param {(share: number) => void} onProgress
 */
async function lastStep(response, onProgress) {
  if (!response.body || response.headers.get("Content-Type") !== "application/x-ndjson")
    throw await refusalIn(response);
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
  throw noAnswer();
}

/** @param {string} name @param {AbortSignal} signal */
async function madeFile(name, signal) {
  const response = await fetch(`api/made/${name}`, { signal });
  if (!response.ok) throw new Error("the server has forgotten it");
  return response.blob();
}

/** @type {Connection["pagePicture"]} */
export async function pagePicture(pdf, index, dpi) {
  const drawn = () => fetch(`api/made/${pdf.made}/${index + 1}.png?dpi=${dpi}`);
  try {
    let response = await drawn();
    // The server has forgotten the PDF, or has been started again.
    if (response.status === 404) {
      pdf.made = await givenBack(pdf);
      response = await drawn();
    }
    if (!response.ok) throw await refusalIn(response);
    return await response.blob();
  } catch (error) {
    throw error instanceof Refusal ? error : noAnswer();
  }
}

/**
 * Sends a PDF to the server once, however many pages wait for it, and returns its new name there.
 * @param {PagedPdf} pdf
 */
function givenBack(pdf) {
  const send = async () => {
    const response = await fetch("api/made", { method: "POST", body: pdf.blob });
    if (!response.ok) throw await refusalIn(response);
    return response.text();
  };
  const name = returning.get(pdf) ?? send().finally(() => returning.delete(pdf));
  returning.set(pdf, name);
  return name;
}

// The server drops old builds by itself.
export function forget() {}
