// Plays the game's sounds, once the player has touched the page.

/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioContext | undefined} */
let device;
let playing = 0;
/** @type {Record<string, string>} */
let paths = {};

/** @param {Record<string, string>} pathsByName */
export function findAt(pathsByName) {
  paths = pathsByName;
}

/** No move waits for the device or the sounds, and a sound that cannot be had is left out. */
export function load() {
  if (!window.AudioContext) return;
  const opened = new AudioContext();
  device = opened;
  device.suspend();
  Promise.allSettled(
    Object.entries(paths).map(async ([name, path]) => {
      sounds.set(name, await opened.decodeAudioData(await (await fetch(path)).arrayBuffer()));
    }),
  );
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
  // An open device keeps a phone's processor awake, even in silence.
  source.onended = () => --playing || device?.suspend();
  playing++;
  device.resume();
  source.start();
}
