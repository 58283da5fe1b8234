"""Helpers for the tests of the site, which start Python in the browser as seldom as they can."""

# The site would fetch all its files after the first PDF, for offline use. This holds that back until `prefetch()`.
HOLD_BACK = """{
  const { postMessage } = ServiceWorker.prototype;
  const allowed = new Promise((resolve) => (globalThis.prefetch = resolve));
  ServiceWorker.prototype.postMessage = function (message) { allowed.then(() => postMessage.call(this, message)); };
}"""


def go_to(page, view):
    """As a link does, so that the engine keeps running."""
    page.evaluate("(view) => { history.pushState(null, '', view); dispatchEvent(new Event('popstate')); }", view)


def without_prefetching(page):
    page.add_init_script(HOLD_BACK)


def without_python(page):
    page.context.add_init_script("Worker = class {}")
