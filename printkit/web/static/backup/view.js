// Opens the view that saves all of a teacher's work as one file, and restores it from one.

import { hasPupils } from "../classes/keeping.js";
import { $, download, labelOf, make, notify, onChosen, onDropped } from "../dom.js";
import { carryOver } from "../editor/layouts.js";
import { copyOf } from "../templates.js";
import { language, say, sayCounted } from "../words.js";
import { BackupError, packed, unpacked } from "./file.js";
import { allEntries, gathered, hasNames, restore } from "./work.js";

/** @typedef {import("./work.js").Entry} Entry */

/** @param {string[]} parts */
const listed = (parts) => new Intl.ListFormat(language).format(parts);

/**
 * Returns a phrase such as "2 lists and 1 font", or "" if there is nothing.
 * @param {Entry[]} entries
 */
function inWords(entries) {
  /** @param {Entry["kind"]} wanted */
  const all = (wanted) => entries.filter(({ kind }) => kind === wanted).map(({ kept }) => kept);
  const [lists, layouts, printouts] = [all("list").length, all("layout").length, all("printout").length];
  const [classes, fonts] = [all("class").filter(hasPupils).length, all("fonts").flatMap(({ files }) => files).length];
  const parts = [
    lists && sayCounted("{count} list", "{count} lists", lists),
    classes && sayCounted("{count} class", "{count} classes", classes),
    layouts && sayCounted("{count} layout", "{count} layouts", layouts),
    fonts && sayCounted("{count} font", "{count} fonts", fonts),
    printouts && sayCounted("{count} printout", "{count} printouts", printouts),
  ];
  return listed(parts.flatMap((part) => part || []));
}

function showContents() {
  const all = allEntries();
  const [work, named] = [
    inWords(all.filter((each) => $("with-names").checked || !hasNames(each))),
    all.filter(hasNames),
  ];
  $("backup-contents").textContent = work
    ? say("The file will hold {work}, with your settings.", { work })
    : say("The file will hold only your settings.");
  labelOf($("with-names")).hidden = !inWords(named);
  $("backup-names").textContent = say("That is {work}. Anyone who has the file can read the names.", {
    work: inWords(named),
  });
}

async function save() {
  const { work, entries, lost } = await gathered($("with-names").checked);
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const name = entries.some(hasNames) ? say("My work with names") : say("My work");
  download(await packed(work), `${name} ${today}.printkit`);
  return [
    say("The file is among your downloads. Keep it where this computer cannot forget it."),
    lost.length ? say("This browser no longer has {files}, so that could not be saved.", { files: listed(lost) }) : "",
  ];
}

/** @param {File} file */
async function restoreFrom(file) {
  const merge = await restore(await unpacked(file));
  const [work, forked, outdated] = [merge.restored, merge.forked, merge.outdated].map(inWords);
  return [
    work ? say("Restored: {work}.", { work }) : say("This browser already has all that is in the file."),
    forked && say("Changed both here and in the file, so you now have both versions: {work}.", { work: forked }),
    outdated && say("Newer here, and so left alone: {work}.", { work: outdated }),
  ];
}

/** @param {AbortSignal} view It is aborted when the user goes elsewhere. */
export function openBackup(view) {
  carryOver();
  document.title = `${say("Save or restore your work")} · printkit`;
  $("view").replaceChildren(copyOf("backup/backup"));
  /** @type {Promise<unknown>} One job runs at a time. */
  let queue = Promise.resolve();

  /** @param {HTMLElement} report @param {() => Promise<string[]>} job Returns the lines of its report. */
  function run(report, job) {
    /** @param {string} className @param {string[]} lines */
    function tell(className, lines) {
      if (view.aborted) return notify(lines.join(" "));
      report.replaceChildren(...lines.filter(Boolean).map((line) => make("p", {}, line)));
      report.className = className;
      showContents();
    }
    /** @param {unknown} error */
    const fail = (error) =>
      tell("failed", [
        error instanceof BackupError ? error.message : say("That did not work: {error}", { error: `${error}` }),
        say("Nothing has been changed."),
      ]);
    tell("", [say("Working…")]);
    queue = queue.then(job).then((lines) => tell("done", lines), fail);
  }

  /** @param {File[]} files */
  const take = ([file]) => file && run($("restore-report"), () => restoreFrom(file));
  $("save-work").onclick = () => run($("save-report"), save);
  $("with-names").onchange = showContents;
  onChosen($("work-file"), take);
  onDropped(take);
  addEventListener("storage", showContents, { signal: view });
  showContents();
}
