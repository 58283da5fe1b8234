// The view of one pack: its list, its class, its settings and its pages.

import { Pupils } from "./class.js";
import { addControls } from "./controls.js";
import { $, copyOf, notify, onDropped, setAddress } from "./dom.js";
import { isFont } from "./files.js";
import { Fonts } from "./fonts.js";
import { note, noted } from "./kept.js";
import { Lists, readingSettings } from "./list.js";
import { Preview } from "./preview.js";
import { Settings, usualPaper } from "./settings.js";

export function showStudio(title, about) {
  document.title = `${title} · printkit`;
  $("view").replaceChildren(copyOf("studio-view"));
  $("title").textContent = title;
  $("about").textContent = about;
}

// Adds the class to an order. Its file may have the name of another.
export async function withPupils(order, pupils) {
  const file = await pupils.file();
  if (!file) return order;
  const names = order.files.some(({ name }) => name.toLowerCase() === file.name.toLowerCase())
    ? `class-${file.name}`
    : file.name;
  return { ...order, names, name_columns: pupils.columns, files: [...order.files, { ...file, name: names }] };
}

export function openPack(pack, catalog, view) {
  showStudio(pack.title, pack.about);
  $("to-editor").hidden = false;
  addControls(pack, catalog.reading);
  const ofList = readingSettings(pack, catalog);
  const settings = new Settings(changed);
  const fonts = new Fonts(changed);
  const namedKey = `printkit/named/${pack.name}`;
  const pupils = new Pupils((noted(namedKey) ?? `${pack.is_for_pupils}`) === "true", pupilsChanged, view);
  const lists = pack.takes_data && new Lists({ onChange: changed, onFonts: (chosen) => fonts.add(chosen) });
  const preview = new Preview(settings, order, view);
  const usesList = () => lists && !settings.control("facts").value.trim();

  function takeReading() {
    for (const [key, name] of ofList) {
      key in lists.reading ? settings.fill([[name, lists.reading[key]]]) : settings.reset(name);
    }
  }

  function pupilsChanged(isNamed) {
    note(namedKey, `${isNamed}`);
    changed(false);
  }

  function changed(isOtherList) {
    if (isOtherList) takeReading();
    if (lists) $("list").disabled = !usesList();
    settings.showWhatApplies({
      hasNames: pupils.isUsed,
      listFile: lists ? lists.fileName : "",
      takesFacts: pack.takes_facts,
    });
    $("to-editor").href = `?edit&${new URLSearchParams([["from", pack.name], ...chosenSettings()])}`;
    preview.refresh();
  }

  // Without those that are about the list, if they would be applied to the sample or the sums.
  function chosenSettings(all = settings.current()) {
    const chosen = new URLSearchParams(all);
    if (!(usesList() && lists.fileName)) for (const [, name] of ofList) chosen.delete(name);
    return chosen;
  }

  async function order() {
    const current = settings.current();
    const reading = ofList.map(([key, name]) => [key, current.get(name)]).filter(([, value]) => value !== null);
    if (usesList()) lists.reading = Object.fromEntries(reading);
    setAddress({
      search: `?${new URLSearchParams([["pack", pack.name], ...current])}`,
      ...(lists ? lists.inAddress : {}),
    });
    const [list, own] = [usesList() ? await lists.order() : { files: [] }, await fonts.files()];
    const sent = chosenSettings(settings.forOrder());
    return withPupils(
      {
        ...list,
        pack: pack.name,
        settings: `${sent}`,
        fonts: own.map(({ name }) => name),
        files: [...list.files, ...own],
      },
      pupils,
    );
  }

  onDropped((files, target) => {
    if ($("class").contains(target) && !files.some(isFont)) return pupils.add(files);
    if (lists) return lists.add(files);
    files.every(isFont)
      ? fonts.add(files)
      : notify("This game takes no list. To add names, drop the file on “Your class”.");
  });
  settings.offer(pack.sections);
  // An address that holds a list also says how to read it.
  if (!location.hash) takeReading();
  settings.fill([["size", usualPaper()], ...new URLSearchParams(location.search)]);
  changed(false);
}
