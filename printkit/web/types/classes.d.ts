interface Results {
  class_columns: ClassColumns;
}

/** The columns of a class list, from class_columns.py. */
interface ClassColumns {
  columns: ClassColumn[];
  /** The indexes of the chosen columns. It is -1 for one that the list lacks. */
  names: number[];
  group: number | null;
  /** If so, two `columns` are what stands before and after a comma. */
  is_one_column: boolean;
  has_headings: boolean;
  /** Whether the headings are recognized even if no column is chosen. */
  has_known_headings: boolean;
}

interface ClassColumn {
  heading: string;
  /** Its first value. */
  first: string;
  /** This chooses the column, and tells the engine that the top row has headings. */
  as_heading: string;
}
