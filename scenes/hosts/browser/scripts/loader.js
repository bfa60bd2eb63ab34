// The loading screen. It is written into the page, and is plain enough for a browser that can run
// nothing else to say so.

(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /**
   * @type {{script: string, scripts: string[], contents: import("./downloads.js").Contents,
   *   words: Record<string, Record<string, string>>}}
   */
  const site = JSON.parse(element("site").innerHTML);
  const wishes = navigator.languages.map((wish) => wish.split("-")[0]);
  const wished = wishes.find((wish) => wish in site.words) || "en";
  document.documentElement.lang = wished;
  // The game may change the page's language, and so may a translator.
  const words = () => site.words[document.documentElement.lang] || site.words[wished];
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  let stopped = false;

  /**
   * @param {"failed" | "unsupported" | "memory" | "unread" | "crashed"} why
   * @param {unknown} error
   */
  function stop(why, error) {
    console.error(error);
    stopped = true;
    element("stage").inert = true;
    element("loading").hidden = false;
    element("news").textContent = words()[why];
    bar.hidden = true;
    element("retry").textContent = words().retry;
    element("retry").hidden = why === "unsupported";
    element("retry").focus();
  }

  /** @param {Error & {type?: string}} error Each browser words it in its own way. */
  function lacksMemory(error) {
    if (error.name === "PythonError") return error.type === "MemoryError";
    return /out of memory|allocat|\bOOM\b/i.test(String(error));
  }

  /** @param {Error} error */
  function onFailure(error) {
    if (lacksMemory(error)) stop("memory", error);
    else if (error.name === "NotReadableError") stop("unread", error);
    else if (/^(Syntax|Compile|Link)Error$/.test(error.name)) stop("unsupported", error);
    else stop(error.name === "TypeError" ? "failed" : "crashed", error);
  }

  const first = navigator.serviceWorker && !navigator.serviceWorker.controller;
  element("news").textContent = words()[first ? "first" : "loading"];
  element("retry").addEventListener("click", () => location.reload());
  addEventListener("crash", (event) => {
    const error = /** @type {CustomEvent} */ (event).detail;
    stop(lacksMemory(error) ? "memory" : "crashed", error);
  });
  // The last to come in Safari, and in Firefox.
  const recent = window.DecompressionStream && "fontBoundingBoxAscent" in TextMetrics.prototype;
  if (!window.WebAssembly || !recent || !window.Path2D.prototype.roundRect) {
    stop("unsupported", "a feature is missing");
    return;
  }
  // The largest file first, so that the line is busy while the scripts come.
  const interpreter = fetch(site.contents.interpreter.path);
  for (const href of site.scripts) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
    document.head.append(link);
  }
  interpreter.catch(onFailure);
  import(site.script)
    .then((main) =>
      main.start(site.contents, interpreter, (/** @type {number} */ share) => {
        bar.value = share;
      }),
    )
    .then(() => {
      element("loading").hidden = !stopped;
    }, onFailure);
})();
