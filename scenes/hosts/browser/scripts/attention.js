// The tab's title, and a screen that stays awake while the player thinks.

/** A phone that has been put down may sleep after all. */
const LONGEST_THOUGHT_MS = 10 * 60_000;
const TITLE = document.title;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let told = "";
let wanted = false;
let timer = 0;

export function listen() {
  // A hidden page loses its lock, and Safari gives one only after a gesture.
  document.addEventListener("visibilitychange", renew);
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, renew);
}

/**
 * @param {string} headline
 * @param {boolean} awake
 */
export function follow(headline, awake) {
  if (headline !== told) document.title = headline ? `${headline} · ${TITLE}` : TITLE;
  told = headline;
  if (wanted !== awake) {
    wanted = awake;
    renew();
  }
}

function renew() {
  clearTimeout(timer);
  if (!wanted || document.hidden) return letSleep();
  timer = window.setTimeout(letSleep, LONGEST_THOUGHT_MS);
  // A phone that is saving its battery refuses.
  const ask = () => navigator.wakeLock?.request("screen").catch(() => undefined);
  lock = Promise.resolve(lock).then((held) => (held && !held.released ? held : ask()));
}

function letSleep() {
  lock?.then((held) => held?.release());
  lock = undefined;
}
