import type { FrontierView, GrantSpec } from "@core/frontier";
import power from "@pictures/high-voltage";
import crop from "@pictures/sheaf-of-rice";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { Picture } from "../../shell/ui/picture";
import { BuildingIcon } from "../pictures/building";
import { nameOf } from "../pieces";
import type { FrontierProps } from "../store";
import "./offer.css";

type Description = [picture: JSX.Element, title: string, about: string];

function describeGrant({ grant, piece, amount }: GrantSpec, { pieces }: FrontierView): Description {
  if (piece) {
    // The offer covers the pieces' buttons, so it says how many of a known piece are spare.
    const spare = pieces.find(({ kind }) => kind === piece)?.left ?? null;
    return [
      <BuildingIcon key={grant} kind={piece} />,
      t("graph.piece.left", { name: nameOf(piece), left: amount }),
      spare === null ? t("graph.bonus.piece", { piece }) : t("graph.bonus.spare", { spare }),
    ];
  }
  const isFarms = grant === "compost";
  return [
    <Picture key={grant} art={isFarms ? crop : power} />,
    t(isFarms ? "graph.bonus.farms" : "graph.bonus.power"),
    isFarms ? t("graph.bonus.farms.about") : t("graph.bonus.power.about", { amount }),
  ];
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
        const [picture, title, about] = describeGrant(choice, view);
        return (
          <button key={choice.grant} type="button" class="button grant" onClick={take(choice)}>
            {picture}
            <span>
              <strong>{title}</strong> <span class="button-label">{about}</span>
            </span>
          </button>
        );
      })}
    </>
  );
}
