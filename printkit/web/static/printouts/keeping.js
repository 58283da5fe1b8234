// Prints or downloads a build, and keeps a record from which its pages and its keys can be had again.

import { download, fileName, notify } from "../dom.js";
import { inStore } from "../files.js";
import { Kept } from "../kept.js";
import { print } from "../printing.js";
import { say } from "../words.js";

/** @type {Promise<unknown>} This settles once the files of all printouts so far have been stored or refused. */
export let storing = Promise.resolve();

/** @param {Built} built */
const pdfName = (built) => `${fileName(built.title)}-${built.name_ending}.pdf`;

// Safari prints only while it handles the click, so that comes first and waits for nothing.
/** @param {Built} built @param {Order} order */
export function printAndKeep(built, order) {
  print(built.blob);
  keepPrintout(built, order);
}

/** @param {Built} built @param {Order} order */
export function downloadAndKeep(built, order) {
  download(built.blob, pdfName(built));
  keepPrintout(built, order);
}

/** @param {Built} built @param {Order} order */
function keepPrintout(built, { files, origin = {}, pack, layout, data, names, fonts }) {
  const { digest, file_digests, settings, fingerprints, marks, pupils } = built.printout;
  // Each is named after its content. So a file is stored once, and the same PDF always has the same record.
  const own = [
    { key: `${digest}/${pdfName(built)}`, blob: built.blob },
    ...files.flatMap(({ name, blob }) => (blob ? { key: `${file_digests[name]}/${name}`, blob } : [])),
  ];
  const record = Kept.find("printout", digest) ?? new Kept("printout", { id: digest });
  const { files: before, isStored: wasStored } = record;
  const isSaved = record.save({
    files: own.map(({ key }) => key),
    classId: names ? origin.classId : undefined,
    printout: {
      title: built.title,
      time: Date.now(),
      seed: built.seed,
      pages: built.pages.length,
      listName: (data && origin.listName) || "",
      className: (names && origin.className) || "",
      twoSides: built.two_sides,
      marks,
      pupils,
      firstKeyPage: built.printout.first_key_page,
      lacksKeys: built.printout.lacks_keys,
      sizes: own.map(({ blob }) => blob.size),
      order: { pack, layout, data, names, fonts, settings, printed: fingerprints },
    },
  });
  if (!isSaved) {
    if (!wasStored) record.remove();
    return tellNotKept();
  }
  record.release(before);
  // Closing the tab before the files are stored would lose them, so until then the browser asks first.
  const unstored = new AbortController();
  addEventListener("beforeunload", (event) => event.preventDefault(), { signal: unstored.signal });
  storing = storing.then(() => storeFiles(own)).finally(() => unstored.abort());
  // This asks the browser not to clear the site's data when the disk fills up. Firefox would put a question to her.
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist().catch(() => {});
}

/**
 * Stores the PDF last, since the other files are enough to make it and its keys again.
 * @param {{ key: string, blob: Blob }[]} files
 */
async function storeFiles([pdf, ...sources]) {
  const hasSources = (await Promise.all(sources.map(stored))).every(Boolean);
  const hasPdf = await stored(pdf);
  if (!hasSources) tellNotKept();
  else if (!hasPdf)
    notify(
      say(
        "This browser has no room to keep the PDF. “Your printouts” can still make its pages and keys again. Delete old printouts there to make room.",
      ),
    );
}

/**
 * Returns whether the browser has the file now.
 * @param {{ key: string, blob: Blob }} file
 */
async function stored({ key, blob }) {
  try {
    if (await inStore("readonly", (store) => store.count(key))) return true;
    const content = await blob.arrayBuffer();
    await inStore("readwrite", (store) => store.put(content, key));
    return true;
  } catch {
    return false;
  }
}

const tellNotKept = () =>
  notify(
    say(
      "This browser has no room to keep this printout, so print any answers that you need now. To make room, delete old ones under “Your printouts”.",
    ),
  );
