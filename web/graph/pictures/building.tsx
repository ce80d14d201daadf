import type { StructKind } from "@core/classic";
import type { JSX } from "preact";
import {
  ART_SIZE,
  BEAMS,
  BUILDING_ART,
  OUTLINE_COLOR,
  OUTLINE_WIDTH,
  POWER_COLOR,
} from "../art/buildings";

interface Props {
  kind: StructKind;
  x?: number;
  y?: number;
  size: number;
  isDark?: boolean;
}

/** A building as the map draws it, for use inside an SVG picture. */
export function Building({ kind, x = 0, y = 0, size, isDark }: Props): JSX.Element {
  const parts = BUILDING_ART[kind];
  return (
    <g
      transform={`translate(${x} ${y}) scale(${size / ART_SIZE})`}
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {kind === "beacon" && !isDark && <path class="beams" d={BEAMS} fill={POWER_COLOR} />}
      <g fill="none" stroke={OUTLINE_COLOR}>
        {parts.map(({ path, width = 0 }) => (
          <path key={path} d={path} stroke-width={width + OUTLINE_WIDTH} />
        ))}
      </g>
      {parts.map(({ path, color, darkColor = color, width }) => (
        <path
          key={path}
          d={path}
          fill={width ? "none" : isDark ? darkColor : color}
          stroke={width ? color : "none"}
          stroke-width={width}
        />
      ))}
    </g>
  );
}

interface IconProps extends Pick<Props, "kind" | "isDark"> {
  size?: number | string;
}

/** A building on its own. By default it is as tall as the text. */
export function BuildingIcon({ size = "1em", ...props }: IconProps): JSX.Element {
  return (
    <svg viewBox="-18 -18 36 36" width={size} height={size} aria-hidden="true">
      <Building {...props} size={ART_SIZE} />
    </svg>
  );
}
