import { ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX, RenderableProps } from "preact";
import { t } from "../../shell/messages";
import { BareButton } from "../../shell/ui/button";
import type { Size } from "./framing";
import type { PanZoom } from "./pan-zoom";
import "./picture-dialog.css";
import { type MarkedPicture, PictureView } from "./picture-view";
import { useSize } from "./use-size";

export const ZOOM_STEP = 1.6;

/** The space for a `ZoomView`, which is rendered once that space has been measured. */
export function ZoomRoom({ children }: { children: (room: Size) => JSX.Element }): JSX.Element {
  const [ref, room] = useSize();
  return (
    // Without this handler, a fast drag starts an invisible fling, which swallows the next tap.
    <div ref={ref} class="zoom-room" onTouchMove={(event) => event.preventDefault()}>
      {room && children(room)}
    </div>
  );
}

interface Props extends MarkedPicture {
  view: PanZoom;
  room: Size;
}

/** A picture that can be panned and zoomed. The children lie over it. */
export function ZoomView({ view, children, ...shown }: RenderableProps<Props>): JSX.Element {
  const zoomBy = (factor: number) => (): void => view.zoom(factor);
  return (
    <>
      <div
        class="zoom-picture"
        role="img"
        aria-label={t("solver.picture.label")}
        {...view.handlers}
      >
        <PictureView {...shown} framing={view.framing} />
      </div>
      {children}
      <div class="zoom-buttons plate">
        <BareButton
          label={t("solver.picture.zoomOut")}
          icon={ZoomOut}
          repeats
          onClick={zoomBy(1 / ZOOM_STEP)}
        />
        <BareButton
          label={t("solver.picture.zoomIn")}
          icon={ZoomIn}
          repeats
          onClick={zoomBy(ZOOM_STEP)}
        />
      </div>
    </>
  );
}
