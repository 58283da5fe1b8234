// The data that the page and Python exchange. Each type names the Python file that makes or reads it.

/** catalog.json, from showcase.py. */
interface Catalog {
  packs: Pack[];
  /** The names of the options that say how a list is read. */
  reading: string[];
  settings: Setting[];
  topics: OfferedTopic[];
  is_site?: boolean;
}

interface Pack {
  name: string;
  title: string;
  about: string;
  players: string;
  minutes: string;
  needs: string[];
  options: Record<string, PackOption>;
  sections: Section[];
  /** The two options that choose its columns, or none. */
  columns: string[];
  takes_data: boolean;
  takes_facts: boolean;
  is_for_pupils: boolean;
  /** The facts that its form starts with, or "". */
  usual_facts: string;
  /** The name of its picture in each of the gallery's groups that it belongs to. */
  thumbnails: Partial<Record<Way, string>>;
  section_labels: Record<string, string>;
}

/** What the teacher has to start from. */
type Way = "list" | "maths" | "nothing";

interface Section {
  name: string;
  label: string;
  optional: boolean;
}

/** The values that a control takes. */
interface Values {
  /** "switch", "choice", "text", "integer" or "number". */
  kind: string;
  default: string | number | boolean;
  choices: [value: string, label: string][];
  min?: number | null;
  max?: number | null;
}

interface PackOption extends Omit<Values, "choices"> {
  label: string;
  help: string;
  /** The choices of its menu, if it has one. */
  labels: { value: string; label: string }[];
  advanced: boolean;
}

/** A declaration in settings.py, as controls.py describes it. */
interface Setting extends Values {
  name: string;
  label: string;
  help: string;
  place: string;
  placeholder: string;
}

/** A file of an order. It has no `blob` if the browser has lost it. */
interface OrderFile {
  name: string;
  blob?: Blob;
}

/** What the engine is to work on, as orders.py reads it. `layout`, `data`, `names` and `fonts` name some `files`. */
interface Order extends EditorOrder {
  files: OrderFile[];
  /** A query string. */
  settings?: string;
  pack?: string;
  layout?: string;
  data?: string;
  names?: string;
  fonts?: string[];
  usual_paper?: string;
  players?: number | null;
  search?: string;
  /** This is for the record of a printout, and does not go to the engine. */
  origin?: { listName?: string; classId?: string; className?: string };
}

/** The file that a task has made. A server also keeps it, under the name `made`. */
interface MadeFile {
  blob: Blob;
  made?: string;
}

/** The result of each task in tasks.py. */
interface Results extends EditorResults {
  build: Built;
  early_page: EarlyPage;
  table: Table;
  /** `cell` is what asks for the picture in a Picture column. */
  pictures: { offers: { name: string; word: string; cell: string }[]; drawings: Record<string, string> };
  playtest: Played;
}

type Answer<Task extends keyof Results> = { result: Results[Task] } | { problems: Problem[] };

interface Built extends PagedPdf {
  title: string;
  name_ending: string;
  command: string;
  seed: string;
  /** What another seed would change, such as "boards", or "". */
  random: string;
  has_backs: boolean;
  two_sides: TwoSides | null;
  /** Whether the layout prints on one side, and would be made for two if `duplex` were chosen. */
  one_sided: boolean;
  sheets: number;
  /** For a layout of one's own, this counts what is on each page. */
  page_contents: number[];
  pupils: string[];
  playable: boolean;
  sections: Section[];
  table: Table | null;
  problems: Problem[];
}

interface Table {
  /** The headings, if there are any. */
  names: string[];
  rows: string[][];
  /** Each row's number in its file. */
  numbers: number[];
  pictures?: RowPictures;
}

/** The pictures of a list's rows, from row_pictures.py. */
interface RowPictures {
  language: string;
  /** The indexes of the column of words and of the Picture column. */
  word: number;
  column: number;
  /** The name of each row's picture or file, or "". */
  names: string[];
  /** The SVG of each picture, by its name. */
  drawings: Record<string, string>;
  /** The headings and the rows, with nothing cut short. */
  cells: string[][];
}

interface Played {
  players: number;
  rolls: { mean: number };
  minutes: { mean: number; p90: number };
  /** What `rolls` counts. */
  unit: "rolls" | "turns" | "calls";
  has_seats: boolean;
  wins: number[];
  stuck: number;
  highlights: { text: string; value: number; is_share: boolean }[];
  bars: [shortest: number, share: number][];
}

/** An error or a warning, from problems.py. One that the page makes itself has only the first four keys. */
interface Problem {
  severity: "error" | "warning";
  message: string;
  hint: string;
  /** The engine's problems have none, and are in English. */
  language?: string;
  message_parts?: Part[];
  hint_parts?: Part[];
  file?: string | null;
  line?: number | null;
  /** The steps that lead to it from the layout, the innermost first. */
  via?: { note: string; file: string; line: number }[];
}

/** A setting's name in the form, and its advised value. With null, the value is the user's to choose. */
type Change = [setting: string, value: string | null];
/** An option or a section that a message names. `text` is how the command line has it. */
type NamePart = ({ option: string } | { section: string }) & { text: string };
type PlainPart = string | NamePart | { setting: string } | { changes: Change[] };
/** A part of a hint or a message. core/hints.py explains each kind. */
type Part =
  PlainPart | { variants: { command_line: Part[]; page?: Part[]; in_editor?: Part[]; with_pasted_class?: Part[] } };

/** A way to reach the engine. server.js is one, and site/engine.js the other. */
interface Connection {
  /** `order` is JSON, and `blobs` are the contents of its files. */
  send<Task extends keyof Results>(
    task: Task,
    order: string,
    blobs: Blob[],
    signal: AbortSignal,
    onProgress: (share: number) => void,
  ): Promise<Answer<Task>>;
  /** Draws one page. A page that is too large for this resolution gets a lower one. */
  pagePicture(pdf: PagedPdf, index: number, dpi: number): Promise<Blob>;
  /** Frees what was kept for drawing the pages. */
  forget(pdf: PagedPdf): void;
}
