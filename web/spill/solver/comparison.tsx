import type { Point } from "@core/solver";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { Dialog } from "../../shell/ui/dialog";
import { StaticBoard } from "../board/static-board";
import { framingOf, type Size } from "./framing";
import { usePanZoom } from "./pan-zoom";
import { type BoardProps, boardLabel } from "./panel";
import type { MarkedPicture } from "./picture-view";
import { ZoomRoom, ZoomView } from "./zoom-view";

interface PictureProps extends MarkedPicture {
  /** The points that are in view at first. */
  shown: Point[];
}

/** Shows the picture and the board that was read from it, as large as the screen allows. */
export function ComparisonDialog(props: PictureProps & Omit<BoardProps, "store">): JSX.Element {
  const { job, tiles, ...marked } = props;
  return (
    <div class="picture-dialog">
      <Dialog title={t("solver.compare.title")}>
        <div class="panes">
          <ZoomRoom>{(room) => <ZoomablePicture {...marked} room={room} />}</ZoomRoom>
          <div>
            <StaticBoard
              label={boardLabel(job)}
              display={{ tiles, paints: job.paints, symbols: false }}
            />
          </div>
        </div>
      </Dialog>
    </div>
  );
}

function ZoomablePicture({ shown, ...props }: PictureProps & { room: Size }): JSX.Element {
  const view = usePanZoom(props.picture, props.room, framingOf(shown, props.room), 0);
  return <ZoomView {...props} view={view} />;
}
