// The loading screen. It is written into the page, and is plain enough for a browser that can run
// nothing else to say so.

(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /**
   * @type {{script: string, contents: import("./main.js").Contents,
   *   words: Record<string, Record<string, string>>}}
   */
  const site = JSON.parse(element("site").innerHTML);
  const wishes = navigator.languages.map((wish) => wish.split("-")[0]);
  document.documentElement.lang = wishes.find((wish) => wish in site.words) || "en";
  const words = () => site.words[document.documentElement.lang];
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  let stopped = false;

  /**
   * @param {"failed" | "unsupported" | "crashed"} why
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

  /** @param {Error} error */
  function onFailure(error) {
    if (error.name === "PythonError") stop("crashed", error);
    else stop(error.name === "TypeError" ? "failed" : "unsupported", error);
  }

  element("news").textContent = words().loading;
  element("retry").addEventListener("click", () => location.reload());
  addEventListener("crash", (event) => stop("crashed", /** @type {CustomEvent} */ (event).detail));
  if (!window.WebAssembly || !window.DecompressionStream || !window.Path2D.prototype.roundRect) {
    stop("unsupported", "a feature is missing");
    return;
  }
  import(site.script)
    .then((main) =>
      main.start(site.contents, (/** @type {number} */ share) => {
        bar.value = share;
      }),
    )
    .then(() => {
      element("loading").hidden = !stopped;
    }, onFailure);
})();
