// Runs `bytecode.py` in Pyodide under Node, since bytecode suits only the Python that made it.
// Its arguments are the folder of the pyodide package, and the folder to work in.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, work] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
// Tracebacks keep their lines without the columns, and the download is much smaller.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/work", work);
try {
  python.runPython("import runpy; runpy.run_path('/work/bytecode.py', run_name='__main__')");
} catch (error) {
  // Node's own report would begin with a megabyte of Pyodide's source.
  console.error(String(error).trim().split("\n").at(-1));
  process.exitCode = 1;
}
