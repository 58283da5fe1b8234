// Each file here has the class of each element with an id in the HTML file of its name, for `$` in dom.js.
// A test compares them.

/** A control of the form that holds a setting. */
type Control = HTMLInputElement | HTMLSelectElement;

interface ElementsById {
  notice: HTMLElement;
  "page-language": HTMLSelectElement;
  view: HTMLElement;
}
