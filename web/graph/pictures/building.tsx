import type { StructKind } from "@core/classic";
import type { JSX } from "preact";
import { colors, light } from "../map/colors";
import { BEAMS, LIGHTHOUSE_HEIGHT, LIGHTHOUSE_PARTS } from "../map/lighthouse";
import { BOLT, OUTLINES } from "../map/structs";

interface Props {
  kind: StructKind;
  x?: number;
  y?: number;
  radius: number;
  isDark?: boolean;
}

/** A building as the map draws it, for use inside an SVG picture. */
export function Building({ kind, x = 0, y = 0, radius, isDark }: Props): JSX.Element {
  const place = (scale: number): string => `translate(${x} ${y}) scale(${scale})`;
  if (kind === "beacon") {
    return (
      <g transform={place((4 * radius) / LIGHTHOUSE_HEIGHT)} stroke={light.ink}>
        {!isDark && <path class="beams" d={BEAMS} fill={colors.lit} stroke="none" />}
        {LIGHTHOUSE_PARTS.map(({ path, dark, lit }) => (
          <path key={path} d={path} fill={isDark ? dark : lit} />
        ))}
      </g>
    );
  }
  const corners = OUTLINES[kind];
  return (
    <g transform={place(radius)} fill={colors.active} stroke={light.ink} stroke-width={0.15}>
      {corners ? (
        <polygon points={corners.join(" ")} />
      ) : (
        <circle r={kind === "command" ? 1.3 : 1} />
      )}
      {kind === "command" && <path d={BOLT} fill={colors.lit} stroke="none" />}
    </g>
  );
}

interface IconProps extends Pick<Props, "kind" | "isDark"> {
  size?: number | string;
}

/** A building on its own, as tall as the text unless a style sheet sizes it. */
export function BuildingIcon({ size = "1em", ...props }: IconProps): JSX.Element {
  return (
    <svg viewBox="-2 -2 4 4" width={size} height={size} aria-hidden="true">
      <Building {...props} radius={props.kind === "beacon" ? 0.95 : 1.4} />
    </svg>
  );
}
