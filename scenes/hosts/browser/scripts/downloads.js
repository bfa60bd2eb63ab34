// Fetches the large files, counting their bytes as they come.

/** @typedef {{path: string, bytes: number}} SiteFile */

export class Downloads {
  #expected = 0;
  #received = 0;
  #onProgress;

  /** @param {(share: number) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /**
   * `response` can be read while `whole` is still on its way.
   * @param {SiteFile} file
   */
  begin(file) {
    this.#expected += file.bytes;
    const response = fetch(file.path);
    return { response, whole: response.then((begun) => this.#count(begun.clone(), file)) };
  }

  /** @param {SiteFile} file */
  uncounted({ path }) {
    const response = fetch(path);
    return { response, whole: response };
  }

  /** @param {SiteFile} file */
  async unpacked(file) {
    const packed = /** @type {ReadableStream} */ (new Response(await this.begin(file).whole).body);
    return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }

  /**
   * @param {Response} response
   * @param {SiteFile} file
   */
  async #count(response, { path, bytes }) {
    if (!response.ok || !response.body) throw new TypeError(`${path}: ${response.status}`);
    const whole = new Uint8Array(bytes);
    const reader = response.body.getReader();
    let filled = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (filled + part.value.length <= bytes) whole.set(part.value, filled);
      filled += part.value.length;
      this.#received += part.value.length;
      this.#onProgress(this.#received / this.#expected);
    }
    if (filled !== bytes) throw new TypeError(`${path}: ${filled} of ${bytes} bytes`);
    return whole.buffer;
  }
}
