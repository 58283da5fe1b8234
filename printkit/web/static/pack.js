// Opens one pack in the studio. The address holds its settings and its list, so that a bookmark keeps them.

import { addControls } from "./controls.js";
import { $, notify, setAddress } from "./dom.js";
import { isFont } from "./files.js";
import { Fonts } from "./fonts.js";
import { note, noted } from "./kept.js";
import { readingSettings } from "./list.js";
import { usualPaper } from "./paper.js";
import { useLabelsOf } from "./problems.js";
import { Studio } from "./studio.js";

/** @param {Pack} pack @param {Catalog} catalog @param {AbortSignal} view */
export function openPack(pack, catalog, view) {
  const namedKey = `printkit/named/${pack.name}`;
  const studio = new Studio(
    {
      title: pack.title,
      about: pack.about,
      isNamed: (noted(namedKey) ?? `${pack.is_for_pupils}`) === "true",
      takesList: pack.takes_data,
      order,
      onChange: changed,
      onOtherList: restoreListReading,
      onPupils: pupilsChanged,
      addFonts: (chosen) => fonts.add(chosen),
      addFiles,
    },
    catalog,
    view,
  );
  const { settings, lists } = studio;
  const fonts = new Fonts(changed);
  const ofList = readingSettings(pack, catalog);
  // Sums take the place of the list.
  const usedLists = () => (lists && !settings.control("facts").value.trim() ? lists : null);

  function restoreListReading() {
    studio.restoreListReading(pack, (name) => settings.reset(name));
  }

  /** @param {boolean} isNamed */
  function pupilsChanged(isNamed) {
    note(namedKey, `${isNamed}`);
    changed();
  }

  function changed() {
    if (lists) $("list").disabled = !usedLists();
    studio.refresh({ listFile: lists?.fileName ?? "", takesFacts: pack.takes_facts });
    $("to-editor").href = `?edit&${new URLSearchParams([["from", pack.name], ...applicable(settings.current())])}`;
  }

  /**
   * Leaves out the settings for reading a list, if they would be applied to the sample or the sums.
   * @param {string | URLSearchParams} all
   */
  function applicable(all) {
    const chosen = new URLSearchParams(all);
    if (!usedLists()?.fileName) for (const { setting } of ofList) chosen.delete(setting);
    return chosen;
  }

  /** @returns {Promise<Order>} */
  async function order() {
    const current = settings.current();
    const used = usedLists();
    const reading = ofList.map(({ key, setting }) => [key, current.get(setting)]).filter(([, value]) => value !== null);
    if (used) used.reading = Object.fromEntries(reading);
    setAddress({ search: `?${new URLSearchParams([["pack", pack.name], ...current])}`, ...lists?.inAddress });
    const list = used ? await used.order() : { files: [] };
    const ownFonts = await fonts.files();
    return {
      ...list,
      pack: pack.name,
      settings: `${applicable(settings.forOrder())}`,
      fonts: ownFonts.map(({ name }) => name),
      files: [...list.files, ...ownFonts],
    };
  }

  /** @param {File[]} files */
  function addFiles(files) {
    if (lists) lists.add(files);
    else if (files.every(isFont)) fonts.add(files);
    else notify("This game takes no list. To add names, drop the file on “Your class”.");
  }

  $("to-editor").hidden = false;
  addControls(pack, catalog.reading);
  useLabelsOf(pack);
  settings.offer(pack.sections);
  if (pack.usual_facts && !location.hash) settings.fill([["facts", pack.usual_facts]]);
  // An address that holds a list also says how to read it.
  if (!location.hash) restoreListReading();
  settings.fill([["size", usualPaper()], ...new URLSearchParams(location.search)]);
  changed();
}
