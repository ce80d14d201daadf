import type { BoardFormat, Protocol } from "@core/solver";
import { signal } from "@preact/signals";
import { type Core, encode } from "../../shell/core";
import { t } from "../../shell/messages";
import { notify } from "../../shell/notices";
import { Store } from "../../shell/store";
import type { Paint } from "../schemes";
import { Tiles } from "../tiles";
import { decodePicture, isPicture } from "./picture-file";

const MOST_MEGABYTES = 32;

/** Why no board was read. */
export interface ReadingProblem {
  reason: string;
  /** Whether the picture was decoded, so that the player can mark the board in it. */
  canMarkCorners?: boolean;
}

/** The store of the solver screen, which also decodes the files that the player chooses. */
export class SolverStore extends Store<Protocol, { tiles: Tiles | undefined }> {
  /** The picture that the core has in memory. It is never saved or sent. */
  readonly picture = signal<HTMLCanvasElement | undefined>(undefined);
  readonly problem = signal<ReadingProblem | undefined>(undefined);
  /** The file that is being read. Meanwhile the last board is hidden, so it cannot be mistaken. */
  readonly pending = signal<object | undefined>(undefined);

  constructor(core: Core<Protocol>) {
    super(core, "spill-solver", ({ job, data }) => ({
      tiles: job ? new Tiles(job, data) : undefined,
    }));
  }

  /** Like `send`, but it tells the player if the action is refused. */
  readonly act: SolverStore["send"] = (type, fields) => {
    const refusal = this.send(type, fields);
    if (refusal) notify(refusal);
    return refusal;
  };

  /** Reads a board from a picture or a text file. A file that arrives meanwhile replaces it. */
  async readFile(arriving: Blob | Promise<Blob | undefined>, paints: Paint[]): Promise<void> {
    const request = {};
    this.pending.value = request;
    const finish = await this.openFile(arriving, paints).catch(() => () => ({
      reason: t("solver.file.unreadable"),
    }));
    if (this.pending.peek() !== request) return;
    this.problem.value = finish();
    this.pending.value = undefined;
  }

  readText(text: string, format: BoardFormat | null, paints: Paint[]): string | undefined {
    const refusal = this.send("readText", { data: encode(text), format, paints });
    if (!refusal) this.problem.value = this.pending.value = undefined;
    return refusal;
  }

  /**
   * Does the waiting that a file needs, and returns a function that reads its board. A picture's
   * time is recorded as a performance measure, for the benchmark.
   */
  private async openFile(
    arriving: Blob | Promise<Blob | undefined>,
    paints: Paint[],
  ): Promise<() => ReadingProblem | undefined> {
    const start = performance.now();
    const file = await arriving;
    if (!file) return () => ({ reason: t("solver.file.notShared") });
    if (file.size > MOST_MEGABYTES << 20) {
      return () => ({ reason: t("solver.file.tooLarge", { megabytes: MOST_MEGABYTES }) });
    }
    if (!(await isPicture(file))) {
      const data = new Uint8Array(await file.arrayBuffer());
      return () => {
        const reason = this.send("readText", { data, format: null, paints });
        return reason ? { reason } : undefined;
      };
    }
    const decoded = await decodePicture(file);
    if (typeof decoded === "string") return () => ({ reason: decoded });
    return () => {
      const { canvas, data } = decoded;
      this.picture.value = canvas;
      const reason = this.send("readImage", { width: canvas.width, height: canvas.height, data });
      if (reason) this.refresh(); // The last board no longer has its picture.
      performance.measure("screenshot", { start });
      return reason ? { reason, canMarkCorners: true } : undefined;
    };
  }
}
