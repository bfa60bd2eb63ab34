// Put into a page before its own scripts, this notes its timers, its frames and when it started.

window.watched = { wakings: 0, timers: new Set(), frames: [], touches: [] };

(() => {
  const { requestAnimationFrame, setTimeout, clearTimeout } = window;
  const { clip } = CanvasRenderingContext2D.prototype;
  let painted = false;

  /**
   * Runs once the browser has finished the frame. A message waits behind those that were posted
   * before it, and Chromium holds an urgent task back while a finger is down, so the first counts.
   */
  function afterFrame(then) {
    new Promise((resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
      scheduler.postTask(resolve, { priority: "user-blocking" });
    }).then(then);
  }

  CanvasRenderingContext2D.prototype.clip = function (...parts) {
    painted = true;
    clip.apply(this, parts);
  };
  window.requestAnimationFrame = (action) =>
    requestAnimationFrame((time) => {
      const began = performance.now();
      watched.wakings++;
      painted = false;
      action(time);
      const script = performance.now() - began;
      if (painted) afterFrame(() => watched.frames.push([script, performance.now() - began]));
    });
  window.setTimeout = (action, delay) => {
    const timer = setTimeout(() => {
      watched.wakings++;
      watched.timers.delete(timer);
      action();
    }, delay);
    // One for midnight does not count as running.
    if (delay < 60_000) watched.timers.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => {
    watched.timers.delete(timer);
    clearTimeout(timer);
  };
  addEventListener("pointerup", ({ timeStamp }) =>
    requestAnimationFrame(() =>
      afterFrame(() => watched.touches.push(performance.now() - timeStamp)),
    ),
  );
  watched.started = new Promise((resolve, reject) => {
    new MutationObserver(([{ target }]) => {
      if (target.id === "progress") reject(new Error("the page did not start"));
      if (target.id !== "loading") return;
      requestAnimationFrame(() => afterFrame(() => resolve(performance.now())));
    }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
  });
})();
