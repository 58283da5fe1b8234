// Says why a file of the site did not arrive, and what to do about it.

import { refusal } from "../engine.js";
import { say } from "../words.js";

const [UNAUTHORIZED, CONFLICT] = [401, 409];

// Looks for a newer version of the site, and waits until the browser has all of it.
async function hasNewerVersion() {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration?.active) return false;
  await registration.update().catch(() => {});
  const { installing } = registration;
  if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  return Boolean(registration.waiting);
}

/** @param {MissingFile} missing */
export async function whyMissing({ path, status }) {
  if (!status) {
    const hint = say("go online, and this page will go on by itself");
    return refusal(say("a part of printkit is not in this browser yet"), hint, true);
  }
  if (await hasNewerVersion().catch(() => false)) {
    const hint = say("close any other tabs of printkit, and reload this page; your work is kept");
    return refusal(say("this site now has a newer printkit"), hint);
  }
  if (status === UNAUTHORIZED || status === CONFLICT) {
    // The keeper never answers for this page, so the host gets to show its own.
    const address = new URL("../../sign-in.html", import.meta.url).href;
    return refusal(
      say("the site sent something else in place of the file {path}, perhaps a page to sign in", { path }),
      say("open {address} in another tab and sign in; if that does not help, tell whoever runs the site", { address }),
      true,
    );
  }
  return refusal(
    say("the site's server will not send the file {path} (error {status})", { path, status }),
    say("ask whoever runs the site to check that this file is there, and that files of its type are allowed"),
    true,
  );
}
