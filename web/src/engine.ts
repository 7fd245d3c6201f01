// A worker as an object that carries out tasks, and whose work can be cut off.

import { fileAt } from "./packed.js";
import type { Reply, Request, Job } from "./protocol.js";
import { language, say } from "./words.js";

export interface Code {
  script: string;
  module: WebAssembly.Module;
}

/** Fetches an engine's files once, so that a new worker needs no network. What it returns compiles them when called. */
export function fetchCode(folder: string): () => Promise<Code> {
  const files = Promise.all([
    fileAt(`${folder}/worker.js`).then((file) => file.text()),
    fileAt(`${folder}/gridmend_bg.wasm`).then((file) => file.arrayBuffer()),
  ]);
  let code: Promise<Code> | null = null;
  // A failure is told when the code is needed.
  files.catch(() => null);
  return () =>
    (code ??= files.then(async ([script, bytes]) => ({
      script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
      module: await WebAssembly.compile(bytes),
    })));
}

export const solver = fetchCode("engine");

export class Engine<Task = Job> {
  #worker: Promise<Worker>;
  #waiting: ((reply: Partial<Reply> | null) => void)[] = [];

  constructor(private readonly code = solver) {
    this.#worker = this.#start();
  }

  /** Resolves to null if the task is cancelled. */
  ask(task: Task): Promise<Partial<Reply> | null> {
    const request: Request<Task> = { language, task };
    this.#worker.then((worker) => worker.postMessage(JSON.stringify(request))).catch(() => this.#fail());
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** WebAssembly cannot be interrupted, so a busy worker is replaced. */
  cancel(reply: Partial<Reply> | null = null): void {
    if (this.#waiting.length === 0) return;
    this.#worker.then((worker) => worker.terminate()).catch(() => null);
    this.#worker = this.#start();
    this.#waiting.splice(0).forEach((resolve) => resolve(reply));
  }

  #fail(): void {
    this.cancel({ tone: "bad", headline: say("broken"), text: say("broken-text") });
  }

  async #start(): Promise<Worker> {
    const { script, module } = await this.code();
    const worker = new Worker(script);
    worker.onmessage = (event: MessageEvent<string>): void => this.#waiting.shift()?.(JSON.parse(event.data) as Reply);
    worker.onerror = (): void => this.#fail();
    worker.postMessage(module);
    return worker;
  }
}
