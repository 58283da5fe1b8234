// What the site's workers get from elsewhere.

/** The first digits of each file's SHA-256, by its path. */
type Hashes = Record<string, string>;

// tools/site.py writes these above keeper.js.
/** The files that show the gallery. */
declare const PAGE: Hashes;
/** The files that are kept only once they are used. */
declare const LARGE: Hashes;
/** All other files. */
declare const REST: Hashes;

/** The part of Pyodide that worker.js uses. */
interface Pyodide {
  runPython(code: string): unknown;
  toPy(value: unknown): unknown;
  unpackArchive(archive: ArrayBuffer, format: string, options: { extractDir: string }): void;
}

/** A Python object as JavaScript sees it. Numbers, strings and None arrive as plain values instead. */
interface PythonProxy {
  toJs(): unknown;
  destroy(): void;
}

/** `Engine` of in_browser.py. */
type PythonEngine = Record<"answer" | "wishes" | "grant", (...given: unknown[]) => unknown>;
