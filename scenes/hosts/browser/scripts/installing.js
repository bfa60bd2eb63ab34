// Holds a browser's offer to install the page, until the game puts it to the player.

/** @type {(Event & {prompt(): Promise<unknown>}) | undefined} */
let offer;

addEventListener("beforeinstallprompt", (event) => {
  offer = /** @type {typeof offer} */ (event);
});

export function offered() {
  return offer !== undefined;
}

export function accept() {
  offer?.prompt();
  offer = undefined;
}
