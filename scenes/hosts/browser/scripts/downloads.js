// Fetches the large files in the order in which they are needed, counting their bytes as they come.

/** @typedef {{path: string, bytes: number}} SiteFile Its size is that of the unpacked file. */
/**
 * @typedef {{runtime: string, lock: import("pyodide").Lockfile, interpreter: SiteFile,
 *   library: SiteFile, game: SiteFile, fonts: Record<string, SiteFile>,
 *   sounds: Record<string, string>}} Contents
 */

const GZIP_BEGINS = 0x1f;

/**
 * @param {Contents} contents
 * @param {Promise<Response>} response the interpreter's
 * @param {(share: number) => void} onProgress
 * @returns {{parts: import("./python.js").Parts, fonts: [string, Promise<ArrayBuffer>][]}}
 */
export function download(contents, response, onProgress) {
  const { interpreter, library, game, fonts } = contents;
  const cached = Boolean(navigator.serviceWorker?.controller);
  // The offline copy has no progress to show, and counting the interpreter would slow the start.
  const counted = [...(cached ? [] : [interpreter]), library, game, ...Object.values(fonts)];
  const expected = counted.reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(received / expected);
  };
  /**
   * Python then starts while the game comes, and reads the game while the fonts do.
   * @param {SiteFile} file
   * @param {unknown} [earlier]
   */
  const fetched = async (file, earlier) => {
    if (!cached) await earlier;
    return whole(await fetch(file.path), file, count);
  };
  const arrived = response.then(async (begun) => {
    if (!cached) await whole(begun.clone(), interpreter, count);
  });
  const compiled = response.then(compile);
  const parts = {
    folder: new URL(contents.runtime, location.href).href,
    lock: contents.lock,
    address: interpreter.path,
    // A download that was cut short does not compile either, and is then the cause.
    interpreter: Promise.allSettled([arrived, compiled]).then(() => arrived.then(() => compiled)),
    library: fetched(library),
    game: fetched(game, arrived),
  };
  return {
    parts,
    fonts: Object.entries(fonts).map(([face, file]) => [face, fetched(file, parts.game)]),
  };
}

/**
 * @param {Response} response
 * @param {SiteFile} file
 * @param {(bytes: number) => void} count
 */
async function whole(response, { path, bytes }, count) {
  if (!response.ok || !response.body) throw new TypeError(`${path}: ${response.status}`);
  const reader = (await unpacked(response.body)).getReader();
  const content = new Uint8Array(bytes);
  let filled = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (filled + part.value.length <= bytes) content.set(part.value, filled);
    filled += part.value.length;
    count(part.value.length);
  }
  if (filled !== bytes) throw new TypeError(`${path}: ${filled} of ${bytes} bytes`);
  return content.buffer;
}

/**
 * A `.bin` is gzipped, unless it was sent as Brotli, which the browser has undone: `packing.py`.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 */
async function unpacked(stream) {
  const [sample, body] = stream.tee();
  const reader = sample.getReader();
  const packed = (await reader.read()).value?.[0] === GZIP_BEGINS;
  reader.cancel().catch(() => undefined); // The body tells of a failure.
  return packed ? body.pipeThrough(new DecompressionStream("gzip")) : body;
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
