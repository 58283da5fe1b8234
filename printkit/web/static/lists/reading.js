// Keeps with a list how it is read, and whether it has pictures, so that those carry from one game to the next.

export const PICTURES = "set.pictures";

/**
 * Returns a pack's settings that belong to the list, each with the key under which a list remembers its value.
 * Columns are remembered by their rank, so that each activity takes the same ones, whatever it calls them.
 * @param {Pack | undefined} pack
 * @param {Catalog} catalog
 */
export function readingSettings(pack, catalog) {
  if (!pack?.takes_data) return [];
  const names = [...catalog.reading, "pictures", "picture-column"].filter((name) => name in pack.options);
  return [
    ...names.map((name) => ({ key: name, setting: `set.${name}` })),
    ...pack.columns.map((name, at) => ({ key: `${at}`, setting: `set.${name}` })),
  ];
}

/**
 * Returns a list's reading with what has changed in the form. The rest stays, since another pack may have other defaults.
 * @param {Record<string, string>} reading
 * @param {{ key: string, setting: string }[]} ofList
 * @param {URLSearchParams} before The form's settings when the list last took them.
 * @param {URLSearchParams} now
 */
export function withChanges(reading, ofList, before, now) {
  const changed = { ...reading };
  for (const { key, setting } of ofList) {
    const value = now.get(setting);
    if (value !== null) changed[key] = value;
    else if (before.has(setting)) delete changed[key];
  }
  return changed;
}

/**
 * Returns how to read a list once the picker of pictures has written it as a table with headings.
 * @param {Record<string, string>} reading
 * @param {string} table
 */
export function readingOfTable(reading, table) {
  const stays = Object.entries(reading).filter(([key, value]) => /^(\d$|picture)/.test(key) && value !== "all");
  // The headings Word and Picture are recognized by themselves, but her own may not be.
  return { ...Object.fromEntries(stays), ...(!table.startsWith("Word\t") && { header: "yes" }) };
}
