// The data that the editor and Python exchange.

/** editor.json, from editor/help.py. */
interface EditorHelp {
  starts: Start[];
  blocks: BlockHelp[];
  /** The top-level keys that an included file can bring. */
  shared_keys: string[];
}

/** A pack or an example that a new layout can start from. */
interface Start {
  name: string;
  title: string;
  is_pack: boolean;
  text: string;
  /** The text of each file that it needs, by name. */
  files: Record<string, string>;
  /** The text of a pack's gettext file for each language, by its code. */
  translations: Record<string, string>;
}

interface BlockHelp {
  kind: string;
  about: string;
  snippet: string;
  keys: KeyHelp[];
  /** The address of its part of the reference. */
  reference: string;
  /** The address of the part of the manual that explains it, or "". */
  guide: string;
}

interface KeyHelp {
  name: string;
  help: string;
  /** The keys within its value. */
  keys: KeyHelp[];
}

/** A change to a text, from editor/list_edits.py. Its numbers count code points. */
interface TextEdit {
  start: number;
  end: number;
  text: string;
  /** How far into the new text the cursor goes. */
  cursor: number;
}

/** The result of each task in editor_tasks.py. */
interface EditorResults {
  zipped: MadeFile;
  /** The blob has the zip's files one after the other, and `sizes` divides them. */
  unzipped: MadeFile & { sizes: [path: string, bytes: number][]; layout: string; settings: string };
  text: { text: string };
  /** What the layout's text says, by the name of the setting that would override it. */
  stated: { values: Record<string, string> };
  insertion: TextEdit;
}

/** What the editor adds to an order. */
interface EditorOrder {
  snippet?: string;
  inserted_file?: string;
  cursor?: number | null;
  opened_file?: string;
}
