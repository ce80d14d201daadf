import type { Appearance } from "@core/spill";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { FieldGroup, RadioCard, Switch } from "../../shell/ui/fields";
import type { BoardTargetState } from "../board/animator";
import { colorBlindSafe, schemes } from "../scheme-list";
import { schemeOf } from "../schemes";
import { Thumbnail } from "./thumbnail";

interface Props {
  look: Appearance;
  sample: (scheme: string) => BoardTargetState;
  onChange: (change: Partial<Appearance>) => void;
}

export function Colors({ look, sample, onChange }: Props): JSX.Element {
  const chosen = schemeOf(look);
  return (
    <FieldGroup legend={t("spill.options.scheme")}>
      <div class="schemes">
        {schemes.map(({ id }) => (
          <RadioCard
            key={id}
            name="scheme"
            checked={id === chosen.id}
            onPick={() => onChange({ scheme: id })}
          >
            <Thumbnail display={sample(id)} size={54} />
            <span>
              <strong>{t(`spill.scheme.${id}`)}</strong>{" "}
              <span class="about">{t(`spill.scheme.${id}.about`)}</span>
            </span>
          </RadioCard>
        ))}
      </div>
      <Switch
        label={t("spill.options.symbols")}
        about={t("spill.options.symbols.about")}
        on={look.symbols}
        onChange={(symbols) => onChange({ symbols })}
      />
      <Switch
        label={t("spill.options.rotate")}
        about={
          chosen === colorBlindSafe
            ? t("spill.options.rotate.safe")
            : t("spill.options.rotate.about")
        }
        on={look.rotate}
        onChange={(rotate) => onChange({ rotate })}
      />
    </FieldGroup>
  );
}
