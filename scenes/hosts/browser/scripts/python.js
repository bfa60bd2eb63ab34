// Starts Pyodide from the site's own files.

/** @typedef {import("./downloads.js").SiteFile} SiteFile */
/** @typedef {{folder: string, interpreter: SiteFile, library: SiteFile}} Runtime */

const SUSPICIOUS_MS = 5000;

/**
 * @param {Runtime} runtime
 * @param {import("./downloads.js").Downloads} downloads
 * @param {Record<string, string>} env
 */
export async function startPython({ folder, interpreter, library }, downloads, env) {
  /** @param {string} path */
  const absolute = (path) => new URL(path, location.href).href;
  // From the offline copy it has no progress to show, and counting it would slow the start.
  const wasm = navigator.serviceWorker?.controller
    ? downloads.uncounted(interpreter)
    : downloads.begin(interpreter);
  const zip = downloads.unpacked(library).then((bytes) => new Response(bytes));
  const begun = new Map([
    [absolute(interpreter.path), wasm.response.then(asWasm)],
    [absolute(library.path), zip],
  ]);
  // Pyodide fetches these two itself, and has no way to tell of progress or of failure.
  const plainFetch = window.fetch;
  window.fetch = (url, options) => begun.get(String(url)) ?? plainFetch(url, options);
  /** @type {Promise<typeof import("pyodide")>} */
  const loader = import(absolute(`${folder}pyodide.js`));
  const started = loader.then(async ({ loadPyodide }) =>
    loadPyodide({
      indexURL: absolute(folder),
      stdLibURL: absolute(library.path),
      createPyodideModule: (await import(absolute(`${folder}pyodide.asm.js`))).default,
      lockFileContents: await (await plainFetch(`${folder}pyodide-lock.json`)).text(),
      env,
    }),
  );
  try {
    const arrived = Promise.all([wasm.whole, zip]);
    return await Promise.race([started, arrived.then(() => unlessInvalid(interpreter, started))]);
  } finally {
    window.fetch = plainFetch;
  }
}

/**
 * Some servers do not know the type. Otherwise it is left as it is, for the browser's code cache.
 * @param {Response} response
 */
function asWasm(response) {
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return typed ? response : new Response(response.body, { headers });
}

/**
 * Pyodide waits for ever in a browser that cannot compile it. Checking is slow, so it is done
 * only when the start is.
 * @template T
 * @param {SiteFile} interpreter
 * @param {Promise<T>} started
 * @returns {Promise<T>}
 */
function unlessInvalid({ path }, started) {
  return new Promise((resolve, reject) => {
    const check = () => WebAssembly.compileStreaming(fetch(`./${path}`).then(asWasm)).catch(reject);
    const timer = setTimeout(check, SUSPICIOUS_MS);
    started.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
