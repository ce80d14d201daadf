import type { Appearance } from "@core/spill";
import type { JSX } from "preact";
import { FieldGroup, RadioCard, Switch } from "../../shell/ui/fields";
import type { BoardTargetState } from "../board/animator";
import { colorBlindSafe, schemeOf, schemes } from "../schemes";
import { Thumbnail } from "./thumbnail";

interface Props {
  look: Appearance;
  sample: (scheme: string) => BoardTargetState;
  onChange: (change: Partial<Appearance>) => void;
}

export function Colors({ look, sample, onChange }: Props): JSX.Element {
  const chosen = schemeOf(look);
  return (
    <FieldGroup legend="Colour scheme" about="The paints on the board and in the palette.">
      <div class="schemes">
        {schemes.map(({ id, name, about }) => (
          <RadioCard
            key={id}
            name="scheme"
            checked={id === chosen.id}
            onPick={() => onChange({ scheme: id })}
          >
            <Thumbnail display={sample(id)} size={54} />
            <span>
              <strong>{name}</strong> <span class="about">{about}</span>
            </span>
          </RadioCard>
        ))}
      </div>
      <Switch
        label="Symbols"
        about="Gives each colour a shape of its own."
        on={look.symbols}
        onChange={(symbols) => onChange({ symbols })}
      />
      <Switch
        label="Rotate colours"
        about={
          chosen === colorBlindSafe
            ? "The safe colours trade places after each move."
            : "Changes to the next scheme after each move."
        }
        on={look.rotate}
        onChange={(rotate) => onChange({ rotate })}
      />
    </FieldGroup>
  );
}
