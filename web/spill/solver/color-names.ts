import type { NamedPaint } from "@core/solver";
import { t } from "../../shell/messages";

/** How the core names a colour, as in "red", "light red" or "red 2". */
const COLOR_NAME = /^(?:(light|dark) )?([a-z]+)(?: (\d+))?$/;

/** Puts a paint's name into the player's language. A name from a file stays as it was written. */
export function withShownName({ name, css }: NamedPaint): NamedPaint {
  const [, shade = "plain", family, number] = COLOR_NAME.exec(name) ?? [];
  if (!family) return { name, css };
  const color = t(`solver.color.${shade as "plain" | "light" | "dark"}`, { family });
  return { name: number ? t("solver.color.numbered", { color, number }) : color, css };
}
