import type { BoardFormat, Protocol } from "@core/solver";
import { signal } from "@preact/signals";
import type { Core } from "../../shell/core";
import { Store } from "../../shell/store";
import type { Paint } from "../schemes";
import { Tiles } from "../tiles";

const MOST_MEGABYTES = 32;

/** The store of the solver screen, which also decodes the files that the player chooses. */
export class SolverStore extends Store<Protocol, { tiles: Tiles | undefined }> {
  /** The last screenshot. It is never saved or sent. */
  readonly picture = signal<ImageBitmap | undefined>(undefined);
  /** The reason why no board could be read from the last file. */
  readonly problem = signal<string | undefined>(undefined);

  constructor(core: Core<Protocol>) {
    super(core, "spill-solver", ({ job, data }) => ({
      tiles: job ? new Tiles(job, data) : undefined,
    }));
  }

  /**
   * Reads a board from an image or a text file. An image's time is recorded as a performance
   * measure, for the benchmark.
   */
  async readFile(file: Blob, paints: Paint[]): Promise<void> {
    const start = performance.now();
    this.picture.value = undefined;
    if (file.size > MOST_MEGABYTES << 20) {
      this.problem.value = `the file is over the limit of ${MOST_MEGABYTES} MB`;
    } else if (file.type.startsWith("image/")) {
      this.problem.value = await this.readPicture(file);
      performance.measure("screenshot", { start });
    } else {
      this.problem.value = this.readText(new Uint8Array(await file.arrayBuffer()), null, paints);
    }
  }

  readText(data: Uint8Array, format: BoardFormat | null, paints: Paint[]): string | undefined {
    const refusal = this.send("readText", { data, format, paints });
    if (!refusal) this.picture.value = this.problem.value = undefined;
    return refusal;
  }

  private async readPicture(file: Blob): Promise<string | undefined> {
    const picture = await createImageBitmap(file).catch(() => undefined);
    if (!picture) return "the picture is damaged, or of a kind that this browser cannot open";
    const { width, height } = picture;
    const { mostPixels } = this.now.peek();
    if (width * height > mostPixels) {
      return `the picture is ${width}×${height}, which is over the limit of ${mostPixels / 1e6} million pixels`;
    }
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) return "the browser has no room for the picture";
    context.drawImage(picture, 0, 0);
    const data = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
    const refusal = this.send("readImage", { width, height, data });
    if (refusal) this.refresh(); // Clears the previous image's rectangle from the view.
    this.picture.value = picture;
    return refusal;
  }
}
