// Replaces each file that it is given with its Brotli, which Python's own library cannot write.

import { readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

// The best quality, 11, takes over twice as long for 3% less.
const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };

await Promise.all(
  process.argv.slice(2).map(async (path) => {
    await writeFile(path, await promisify(brotliCompress)(await readFile(path), { params }));
  }),
);
