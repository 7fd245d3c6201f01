// Runs the library off the page's thread, one request after another.

import init, { answer } from "./engine/gridmend.js";

const ready = init();

onmessage = (event: MessageEvent<string>): void => {
  ready.then(() => postMessage(answer(event.data))).catch(reportError);
};
