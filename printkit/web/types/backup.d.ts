/** What a file of saved work holds: the notes of localStorage by name, and the kept files by key. */
interface Work {
  notes: Map<string, string>;
  files: Map<string, Blob>;
}
