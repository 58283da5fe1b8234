/** What reprints.py says of a build. */
interface BuiltPrintout {
  /** A query string, with the seed and the paper that were really used. */
  settings: string;
  /** The hash of the PDF, and of each file of the order by its name. */
  digest: string;
  file_digests: Record<string, string>;
  marks: string[];
  /** The pupils who have pages or cards of their own. */
  pupils: string[];
  first_key_page: number | null;
  /** Whether there are keys that the PDF does not have. */
  lacks_keys: boolean;
  /** Only the engine reads this. */
  fingerprints: string;
}

interface Built {
  printout: BuiltPrintout;
}

interface Order {
  /** The fingerprints of a printout. */
  printed?: string;
}

/** Pages that were made again from a printout's record. There are none if they would not match its sheets. */
type Remade =
  | { is_changed: true }
  | ({ is_changed: false; first_key_page: number | null } & Pick<Built, "blob" | "made" | "pages" | "two_sides">);

interface Results {
  keys: Remade;
  reprint: Remade;
}

/** What is known of a PDF that was printed or downloaded. The first of its record's `files` is that PDF. */
interface Printout extends Pick<BuiltPrintout, "marks" | "pupils"> {
  title: string;
  /** The time at which it was last printed or downloaded. */
  time: number;
  seed: string;
  pages: number;
  listName: string;
  className: string;
  twoSides: TwoSides | null;
  firstKeyPage: number | null;
  lacksKeys: boolean;
  /** The bytes of each of the record's `files`. */
  sizes: number[];
  /** What builds it again, together with the record's other `files`. */
  order: Omit<Order, "files">;
}
