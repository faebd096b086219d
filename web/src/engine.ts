import type { Calls, Failure, Request } from "./protocol";

export class Cancelled extends Error {}

export class Refused extends Error {
  constructor(readonly failure: Failure) {
    super(failure.error);
  }
}

/** The library in a worker, one call at a time. A new call cancels one that is still running. */
export class Engine {
  private worker: Worker | undefined;
  private abandon: ((reason: Error) => void) | undefined;

  call<Name extends keyof Calls>(
    name: Name,
    ...values: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    this.cancel();
    const worker = (this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), {
      type: "module",
    }));
    return new Promise((resolve, reject) => {
      this.abandon = reject;
      worker.onmessage = ({ data }: MessageEvent<ReturnType<Calls[Name]> | Failure>) => {
        this.abandon = undefined;
        if ("error" in data) reject(new Refused(data));
        else resolve(data);
      };
      worker.onerror = () => reject(new Refused({ error: "the solver could not be loaded" }));
      worker.postMessage({ name, values } satisfies Request);
    });
  }

  /** WebAssembly cannot be interrupted, so its worker is ended, and the next call starts another. */
  cancel(): void {
    if (!this.abandon || !this.worker) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.abandon(new Cancelled());
    this.worker = this.abandon = undefined;
  }
}

/** Shared by the views, so that long work never holds up reading or tracing. */
export const engines = {
  reader: new Engine(),
  solver: new Engine(),
  counter: new Engine(),
  tracer: new Engine(),
};

/** Lets work run on by itself. Being cancelled is no failure. */
export function launch(work: Promise<unknown>, onFailure: (failure: Failure) => void): void {
  work.catch((error: unknown) => {
    if (error instanceof Cancelled) return;
    onFailure(error instanceof Refused ? error.failure : { error: String(error) });
  });
}
