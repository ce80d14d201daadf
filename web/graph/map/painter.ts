import { transfer, wrap } from "comlink";
import { notify } from "../../shell/notices";
import type { FrameHeader } from "../protocol";
import type { Easel, Look } from "./painter.worker";

/**
 * Paints the map on a thread of its own. Without a GPU, filling a large canvas takes most of a
 * frame, and the page would be slow to answer.
 */
export class Painter {
  busy = false;
  private readonly worker = new Worker(new URL("./painter.worker.ts", import.meta.url), {
    type: "module",
  });
  private readonly easel = wrap<Easel>(this.worker);

  constructor(canvas: HTMLCanvasElement) {
    this.worker.addEventListener("error", () => {
      notify("The map could not load. Check your connection, and reload.", { lasting: true });
    });
    const offscreen = canvas.transferControlToOffscreen();
    void this.easel.adopt(transfer(offscreen, [offscreen]));
  }

  async paint(header: FrameHeader, data: ArrayBuffer, look: Look): Promise<void> {
    this.busy = true;
    try {
      await this.easel.paint(header, transfer(data, [data]), look);
    } finally {
      this.busy = false;
    }
  }

  stop(): void {
    this.worker.terminate();
  }
}
