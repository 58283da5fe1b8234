"""Reads and fills what a browser keeps for the page."""

import base64
import json

from reading import ROOT, texts

PROMISES = ROOT / "tests" / "promises"
RELEASED = json.loads((PROMISES / "stored-work.json").read_text("utf-8"))

OPEN = """await new Promise((resolve) => {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  request.onsuccess = () => resolve(request.result);
})"""
READ = f"""async () => {{
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const files = {{}};
  for (const {{ name }} of await indexedDB.databases()) {{
    const database = {OPEN};
    for (const part of database.objectStoreNames) {{
      const store = database.transaction(part).objectStore(part);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      keys.forEach((key, at) => {{
        if (!(values[at] instanceof ArrayBuffer)) throw new Error(`${{key}} is not stored as bytes`);
        files[key] = btoa(Array.from(new Uint8Array(values[at]), (byte) => String.fromCharCode(byte)).join(""));
      }});
    }}
  }}
  return {{ notes: {{ ...localStorage }}, session: {{ ...sessionStorage }}, files }};
}}"""
WRITE = f"""async ({{ notes, files }}) => {{
  Object.entries(notes).forEach(([name, value]) => localStorage.setItem(name, value));
  const name = "printkit";
  const transaction = ({OPEN}).transaction("files", "readwrite");
  for (const [key, content] of Object.entries(files))
    transaction.objectStore("files").put(Uint8Array.from(atob(content), (char) => char.charCodeAt(0)).buffer, key);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}}"""


def stored(page):
    """Returns localStorage as `notes`, sessionStorage as `session`, and all of IndexedDB, in base64, as `files`."""
    return page.evaluate(READ)


def store(page, work):
    page.evaluate(WRITE, work)


def searchable(notes, files):
    """Joins the notes with the files' keys and bytes. A PDF's text is added too, since its bytes are compressed."""
    contents = [base64.b64decode(content) for content in files.values()]
    printed = [text for content in contents if content.startswith(b"%PDF") for text in texts(content)]
    return "\n".join([json.dumps(notes), *files, *(content.decode("latin-1") for content in contents), *printed])


def all_stored_text(page):
    work = stored(page)
    return searchable([work["notes"], work["session"]], work["files"])


def open_with_released_work(page, address):
    """Fills the browser with what the page of release b37d70b once stored, and opens an address."""
    page.goto("?backup")
    store(page, RELEASED)
    page.goto(address)


def restore(page, file):
    """Restores a file of saved work, from its path or its bytes, and returns what the page says of it."""
    given = {"name": "work.printkit", "mimeType": "", "buffer": file} if isinstance(file, bytes) else file
    page.get_by_label("Choose or drop a saved file").set_input_files(given)
    return page.locator("#restore-report:is(.done, .failed)").inner_text()
