/** What is known of a PDF that was printed or downloaded. */
interface Printout {
  title: string;
}
