// Tells the user when something that she has asked of the editor cannot be done.

import { notify } from "../dom.js";
import { problemsOf } from "../engine.js";
import { problemInWords } from "../problems.js";
import { say } from "../words.js";

/**
 * Clears the notice, runs a task, and shows a notice if it fails.
 * @param {() => Promise<unknown>} task
 */
export async function attempt(task) {
  notify("");
  try {
    await task();
  } catch (error) {
    notify(say("Problem:"), " ", problemInWords(problemsOf(error)[0]), ".");
  }
}
