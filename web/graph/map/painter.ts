import type { FrameData } from "@core/graph";
import { transfer } from "comlink";
import { notify } from "../../shell/notices";
import { connect } from "../../shell/worker";
import type { Easel, Look } from "./painter.worker";

/**
 * Paints the map on a thread of its own. Without a GPU, filling a large canvas takes most of a
 * frame, and the page would be slow to answer.
 */
export class Painter {
  busy = false;
  private readonly easel = connect<Easel>(
    new Worker(new URL("./painter.worker.ts", import.meta.url), { type: "module" }),
    () => notify("The map could not load. Check your connection, and reload.", { lasting: true }),
  );

  constructor(canvas: HTMLCanvasElement) {
    const offscreen = canvas.transferControlToOffscreen();
    void this.easel.remote.adopt(transfer(offscreen, [offscreen]));
  }

  async paint(frame: FrameData, look: Look): Promise<void> {
    this.busy = true;
    try {
      await this.easel.remote.paint(transfer(frame, [frame.data]), look);
    } finally {
      this.busy = false;
    }
  }

  stop(): void {
    this.easel.stop();
  }
}
