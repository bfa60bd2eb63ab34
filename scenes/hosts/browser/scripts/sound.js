// Plays the game's sounds, once the player has touched the page.

/** An open device keeps a phone's processor awake, but it is slow to open and to close. */
const OPEN_MS = 3000;

/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioContext | undefined} */
let device;
let silence = 0;
/** @type {Record<string, string>} */
let paths = {};

/** @param {Record<string, string>} pathsByName */
export function findAt(pathsByName) {
  paths = pathsByName;
}

/** No move waits for the device or the sounds, and a sound that cannot be had is left out. */
export function load() {
  if (window.AudioContext) requestAnimationFrame(() => setTimeout(fetchAll, 0));
}

function fetchAll() {
  const opened = new AudioContext();
  device = opened;
  device.suspend();
  // While the finger is still down, so that the move's picture does not wait for it.
  addEventListener("pointerdown", keepOpen);
  Promise.allSettled(
    Object.entries(paths).map(async ([name, path]) => {
      sounds.set(name, await opened.decodeAudioData(await (await fetch(path)).arrayBuffer()));
    }),
  );
}

function keepOpen() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (device?.state !== "running") device?.resume();
  clearTimeout(silence);
  silence = window.setTimeout(() => device?.suspend(), OPEN_MS);
}

/**
 * @param {string} name
 * @param {number} volume
 */
export function play(name, volume) {
  const buffer = sounds.get(name);
  if (!device || !buffer || navigator.userActivation?.hasBeenActive === false) return;
  const source = new AudioBufferSourceNode(device, { buffer });
  source.connect(new GainNode(device, { gain: volume })).connect(device.destination);
  keepOpen();
  source.start();
}
