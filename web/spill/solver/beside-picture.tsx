import type { BoardOutline, Point } from "@core/solver";
import { Maximize2 } from "lucide-preact";
import type { JSX, RenderableProps } from "preact";
import { t } from "../../shell/messages";
import { useDialog } from "../../shell/ui/dialog";
import { ComparisonDialog } from "./comparison";
import { surroundingsOf, wholeOf } from "./framing";
import type { BoardProps } from "./panel";
import { FramedPicture } from "./picture-view";

interface Props extends BoardProps {
  picture: HTMLCanvasElement;
  outline: BoardOutline;
  areas?: Point[][];
  /** Shows all of the picture, and not only the board and what is next to it. */
  isWhole?: boolean;
}

/** Shows the picture with the grid over it, and the children beside it. A tap enlarges it. */
export function BesidePicture(props: RenderableProps<Props>): JSX.Element {
  const { store, job, tiles, picture, outline, areas, isWhole, children } = props;
  const marked = {
    picture,
    areas,
    corners: outline.corners,
    lines: store.core.call("getGridLines", { outline }),
    shown: isWhole ? wholeOf(picture) : surroundingsOf(outline, picture),
  };
  const [enlarge, enlarged] = useDialog(<ComparisonDialog {...marked} {...{ job, tiles }} />);
  return (
    <>
      <div class="panes">
        <div>
          <FramedPicture label={t("solver.picture.label")} hasSpotlight {...marked} />
          <button
            type="button"
            class="enlarge"
            aria-label={t("solver.picture.enlarge")}
            onClick={enlarge}
          >
            <Maximize2 size={28} aria-hidden />
          </button>
        </div>
        <div>{children}</div>
      </div>
      {enlarged}
    </>
  );
}
