import type { GrantSpec } from "@core/frontier";
import { Sprout, Zap } from "lucide-preact";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import type { Icon } from "../../shell/ui/button";
import { iconOf } from "../pictures/piece-icons";
import { abilityOf, nameOf } from "../pieces";
import type { FrontierProps } from "../store";
import "./offer.css";

function describeGrant({ grant, piece, amount }: GrantSpec): [Icon, title: string, about: string] {
  if (piece)
    return [
      iconOf(piece),
      t("graph.piece.left", { name: nameOf(piece), left: amount }),
      abilityOf(piece),
    ];
  if (grant === "compost") return [Sprout, t("graph.bonus.farms"), t("graph.bonus.farms.about")];
  return [Zap, t("graph.bonus.power"), t("graph.bonus.power.about", { amount })];
}

/** The choice between two grants. It takes the place of the tools, so that the map stays visible. */
export function GrantButtons({ store, view }: FrontierProps): JSX.Element {
  const { offer } = view.run;
  const take = (choice: GrantSpec | undefined) => (): void =>
    void (choice && store.send("takeGrant", { grant: choice.grant }));
  useHotkeys({ j: take(offer[0]), k: take(offer[1]) });
  return (
    <>
      {offer.map((choice) => {
        const [Icon, title, about] = describeGrant(choice);
        return (
          <button key={choice.grant} type="button" class="button grant" onClick={take(choice)}>
            <strong>
              <Icon size={15} aria-hidden /> {title}
            </strong>{" "}
            <span class="button-label">{about}</span>
          </button>
        );
      })}
    </>
  );
}
