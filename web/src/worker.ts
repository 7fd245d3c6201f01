// Runs the library off the page's thread. The first message is its code, and the others are requests.
// The build joins this file and the one that it imports into a plain script. A worker then starts without fetching
// anything, and also in a page that was opened as a file, where Chrome starts no worker from a module.

import { answer, initSync } from "./engine/gridmend.js";

onmessage = ({ data }: MessageEvent<string | WebAssembly.Module>): void => {
  if (typeof data === "string") postMessage(answer(data));
  else initSync({ module: data });
};
