// Chooses the paper that a form starts with.

import { note, noted } from "./kept.js";

const LETTER_REGIONS = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "DO", "SV", "NI", "PR", "BZ"];
// What a school has in its printer. Any other paper is chosen for one job, and might not suit the next.
const EVERYDAY_PAPERS = ["a4", "letter", "legal"];

function region() {
  try {
    return new Intl.Locale(navigator.language).maximize().region ?? "";
  } catch {
    // A browser may pass on a system's language that is no language tag, such as "C".
    return "";
  }
}

export function usualPaper() {
  const last = noted("paper");
  if (last && EVERYDAY_PAPERS.includes(last)) return last;
  return LETTER_REGIONS.includes(region()) ? "letter" : "a4";
}

/** @param {string} paper */
export function rememberPaper(paper) {
  if (EVERYDAY_PAPERS.includes(paper)) note("paper", paper);
}
