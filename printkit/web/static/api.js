// Talks to the server.

const LARGEST_UPLOAD = 50 * 1024 * 1024;

export class Refusal extends Error {
  constructor(problems) {
    super(problems[0].message);
    this.problems = problems;
  }
}

export const refusal = (message, hint = "") => new Refusal([{ severity: "error", message, hint }]);

// `fields` are pairs of a name and a text or a file. The answer is lines of JSON: progress, then the end.
export async function post(route, settings, fields, signal, onProgress = () => {}) {
  if (fields.reduce((total, [, value]) => total + (value.size ?? 0), 0) > LARGEST_UPLOAD) {
    throw refusal("the files are larger than 50 MB", "remove some, or use smaller ones");
  }
  const body = new FormData();
  for (const [name, value] of fields) body.append(name, value);
  const response = await fetch(`/api/${route}?${settings}`, { method: "POST", body, signal });
  if (!response.ok) throw refusal(...(await response.text()).replace(/^error: /, "").split("\n  hint: "));
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    for (const step of lines.map((line) => JSON.parse(line))) {
      if (step.problems) throw new Refusal(step.problems);
      if (step.result) return step.result;
      onProgress(step.progress);
    }
  }
  throw refusal("printkit stopped in the middle of the build", "see what it printed in its terminal");
}
