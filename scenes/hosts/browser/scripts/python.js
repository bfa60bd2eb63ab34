// Starts Pyodide from the site's own files, with the game's beside it, in a page or in a worker.

/**
 * @template T
 * @typedef {T | Promise<T>} Coming
 */
/**
 * @typedef {{folder: string, address: string, lock: import("pyodide").Lockfile,
 *   interpreter: Coming<WebAssembly.Module>, library: Coming<ArrayBuffer>,
 *   game: Coming<ArrayBuffer>}} Parts
 */
/**
 * Up to `heapFrom` it is as Pyodide makes it. The rest is the memory above the stack.
 * @typedef {{bytes: Uint8Array<ArrayBuffer>, heapFrom: number}} Snapshot
 */
/** @typedef {{snapshot?: Snapshot, forSnapshot?: boolean}} Options */

/**
 * @param {Parts} parts
 * @param {Options} options
 */
export async function startPython(parts, options) {
  const [python, game] = await Promise.all([
    load(parts, options),
    parts.game,
    parts.interpreter,
    parts.library,
  ]);
  layOut(python, new Uint8Array(game), Boolean(options.snapshot));
  return python;
}

/**
 * @param {Parts} parts
 * @param {Options} options
 */
async function load({ folder, lock, interpreter, library }, { snapshot, forSnapshot }) {
  /** @type {[typeof import("pyodide"), {default: (settings: object) => Promise<any>}]} */
  const [{ loadPyodide }, { default: create }] = await Promise.all([
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
  ]);
  // Pyodide fetches and compiles for itself, tells of no progress, and on a failure waits for ever.
  const [plainFetch, { instantiateStreaming }] = [fetch, WebAssembly];
  const stdLibURL = `${folder}library`;
  globalThis.fetch = async (url, settings) => {
    if (!String(url).startsWith(folder)) return plainFetch(url, settings);
    return new Response(String(url) === stdLibURL ? await library : null);
  };
  /** @type {Promise<never>} */
  const refused = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await interpreter;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
  const started = loadPyodide({
    ...{
      _makeSnapshot: forSnapshot,
      _loadSnapshot: snapshot?.bytes.subarray(0, snapshot.heapFrom),
    },
    indexURL: folder,
    stdLibURL,
    lockFileContents: lock,
    async createPyodideModule(settings) {
      const module = await create(settings);
      if (snapshot) restoreHeap(module, snapshot.bytes.subarray(snapshot.heapFrom));
      return module;
    },
  });
  try {
    return await Promise.race([started, refused]);
  } finally {
    globalThis.fetch = plainFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * @param {any} module Emscripten's
 * @param {Uint8Array} heap
 */
function restoreHeap(module, heap) {
  const start = module._emscripten_stack_get_base();
  if (start + heap.length > module.HEAP8.length) module.growMemory(start + heap.length);
  module.HEAP8.set(heap, start);
}

/**
 * Files are no part of a snapshot, so this is done at every start, and Python would be slow at it.
 * @param {import("pyodide").PyodideAPI} python
 * @param {Uint8Array} game as `bytecode.py` writes it
 * @param {boolean} imported whether the modules are in memory already
 */
function layOut({ FS, PATH }, game, imported) {
  let at = game.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(game.subarray(0, at)));
  const home = FS.cwd();
  const wanted = new Set(Object.keys(sizes).filter((path) => !(imported && path.endsWith(".pyc"))));
  for (const folder of new Set([...wanted].map((path) => PATH.dirname(path)))) {
    FS.mkdirTree(`${home}/${folder}`);
  }
  for (const [path, size] of Object.entries(sizes)) {
    const content = game.subarray(at, at + size);
    if (wanted.has(path)) FS.createDataFile(home, path, content, true, true, true);
    at += size;
  }
}
