// Compiles a folder with the browser's own Python, so that no visitor has to: node compile.mjs PYODIDE FOLDER

import { pathToFileURL } from "node:url";

const [pyodide, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
const python = await loadPyodide({ indexURL: `${pyodide}/`, env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/packages", folder);
const isCompiled = python.runPython(`
from compileall import compile_dir
from py_compile import PycInvalidationMode
how = dict(quiet=1, legacy=True, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)
# The page gets its help from files, so printkit's docstrings need not be downloaded.
compile_dir("/packages", **how) and compile_dir("/packages/printkit", force=True, optimize=2, **how)`);
process.exitCode = isCompiled ? 0 : 1;
