// Fetches the large files in the order in which they are needed, counting their bytes as they come.

/** @typedef {{path: string, bytes: number}} SiteFile Its size is that of the unpacked file. */
/**
 * @typedef {{runtime: string, lock: import("pyodide").Lockfile, interpreter: SiteFile,
 *   library: SiteFile, game: SiteFile, fonts: Record<string, SiteFile>,
 *   sounds: Record<string, string>}} Contents
 */

const GZIP_BEGINS = 0x1f;
/** Each move of the bar takes a frame from a processor that has other work. */
const STEPS = 25;
/** The share of the interpreter at which the rest is asked for, so that the line never idles. */
const NEARLY = 0.99;

/**
 * Python starts while the game and the fonts come.
 * @param {Contents} contents
 * @param {Promise<Response>} response the interpreter's
 * @param {(share: number) => void} onProgress
 * @returns {{parts: import("./python.js").Parts, fonts: [string, Promise<ArrayBuffer>][]}}
 */
export function download(contents, response, onProgress) {
  const { interpreter, library, game, fonts } = contents;
  const cached = Boolean(navigator.serviceWorker?.controller);
  const count = counter([interpreter, library, game, ...Object.values(fonts)], onProgress);
  let onNearly = () => {};
  const nearly = new Promise((resolve) => {
    onNearly = () => resolve(undefined);
  });
  // The offline copy has no progress to show, and counting the interpreter would slow the start.
  const arrived = response.then(async (begun) => {
    if (!cached) await follow(begun.clone(), interpreter, count, onNearly);
    onNearly();
  });
  /**
   * @param {SiteFile} file
   * @param {unknown} [earlier]
   */
  const fetched = async ({ path, bytes }, earlier) => {
    // Straight from the offline copy, which is quicker than through its worker.
    const kept = cached && (await caches.match(path, { ignoreVary: true }));
    if (!kept) await earlier;
    const content = await unpacked(await (kept ? kept.blob() : requested(path)));
    expectBytes(path, content.byteLength, bytes);
    if (!kept) count(bytes);
    return content;
  };
  const compiled = response.then(compile);
  return {
    parts: {
      folder: new URL(contents.runtime, location.href).href,
      lock: contents.lock,
      address: interpreter.path,
      // A download that was cut short does not compile either, and is then the cause.
      interpreter: Promise.allSettled([arrived, compiled]).then(() => arrived.then(() => compiled)),
      library: fetched(library),
      game: fetched(game, nearly),
    },
    fonts: Object.entries(fonts).map(([face, file]) => [face, fetched(file, nearly)]),
  };
}

/**
 * @param {SiteFile[]} files
 * @param {(share: number) => void} onProgress
 * @returns {(bytes: number) => void}
 */
function counter(files, onProgress) {
  const step = files.reduce((sum, file) => sum + file.bytes, 0) / STEPS;
  let [received, shown] = [0, 0];
  return (bytes) => {
    received += bytes;
    const steps = Math.round(received / step);
    if (steps > shown) onProgress(steps / STEPS);
    shown = steps;
  };
}

/**
 * @param {Response} response
 * @param {SiteFile} file
 * @param {(bytes: number) => void} count
 * @param {() => void} onNearly
 */
async function follow(response, { path, bytes }, count, onNearly) {
  if (!response.ok || !response.body) throw new TypeError(`${path}: ${response.status}`);
  const reader = response.body.getReader();
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    received += part.value.length;
    count(part.value.length);
    if (received > NEARLY * bytes) onNearly();
  }
  expectBytes(path, received, bytes);
}

/** @type {(path: string, received: number, bytes: number) => void} */
function expectBytes(path, received, bytes) {
  if (received !== bytes) throw new TypeError(`${path}: ${received} of ${bytes} bytes`);
}

/**
 * Unlike a `fetch`, it goes on arriving while Python holds this thread.
 * @param {string} path
 * @returns {Promise<Blob>}
 */
function requested(path) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("GET", path);
    request.responseType = "blob";
    request.onloadend = () => {
      if (request.status === 200) resolve(request.response);
      else reject(new TypeError(`${path}: ${request.status}`));
    };
    request.send();
  });
}

/**
 * A `.bin` is gzipped, unless it was sent as Brotli, which the browser has undone: `packing.py`.
 * @param {Blob} file
 */
async function unpacked(file) {
  const content = await file.arrayBuffer();
  if (new Uint8Array(content)[0] !== GZIP_BEGINS) return content;
  return new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Some servers do not know the type. Otherwise it is left as it is, for the browser's code cache.
 * @param {Response} response
 */
export function compile(response) {
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}
