/** A PDF whose pages can be drawn. */
interface PagedPdf extends MadeFile {
  /** In mm. */
  pages: [width: number, height: number][];
}

/** One page of a build, from early.py, with its index in the whole PDF. With no index, there is no such page. */
interface EarlyPage extends PagedPdf {
  index: number | null;
}

/** How to print on both sides, from result.py. */
interface TwoSides {
  /** It is empty if the paper is turned by hand. */
  edge: "long" | "short" | "";
  /** The pages to print first, to put back in, and to print then. */
  by_hand: [first: number, last: number][];
  is_booklet: boolean;
}
