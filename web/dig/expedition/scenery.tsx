import type { Boss, ShapeMethod, SiteView } from "@core/expedition";
import cactus from "@pictures/cactus";
import castle from "@pictures/castle";
import oak from "@pictures/deciduous-tree";
import pine from "@pictures/evergreen-tree";
import moon from "@pictures/full-moon";
import headstone from "@pictures/headstone";
import herb from "@pictures/herb";
import lotus from "@pictures/lotus";
import mushroom from "@pictures/mushroom";
import palm from "@pictures/palm-tree";
import rock from "@pictures/rock";
import sheaf from "@pictures/sheaf-of-rice";
import peak from "@pictures/snow-capped-mountain";
import snowman from "@pictures/snowman";
import web from "@pictures/spider-web";
import sunflower from "@pictures/sunflower";
import tulip from "@pictures/tulip";
import volcano from "@pictures/volcano";
import wave from "@pictures/water-wave";
import type { ComponentChildren, JSX } from "preact";
import { type Art, Picture } from "../../shell/ui/picture";
import { Mole } from "../art/mole";
import "./scenery.css";

/** A landscape sets the colours of the sky and of the top layer. */
type Landscape = "meadow" | "forest" | "desert" | "snow" | "ash" | "marsh" | "night";

const sceneries: Record<ShapeMethod | Boss, [Landscape, ...Art[]]> = {
  pockets: ["meadow", oak, tulip, sunflower],
  seam: ["forest", pine, mushroom, pine],
  fault: ["ash", volcano, rock, rock],
  ring: ["snow", peak, pine, snowman],
  mirror: ["marsh", herb, lotus, herb],
  rooks: ["meadow", castle, oak, oak],
  fossil: ["desert", cactus, rock, cactus],
  corners: ["desert", palm, sheaf, palm],
  overlap: ["marsh", palm, herb, palm],
  crab: ["desert", palm, wave, wave],
  horse: ["meadow", sheaf, castle, sheaf],
  bat: ["night", pine, moon, web],
  ghost: ["night", headstone, moon, headstone],
  snakes: ["marsh", palm, herb, palm],
  worm: ["forest", mushroom, oak, mushroom],
};

export function landscapeOf({ boss, method }: SiteView): Landscape {
  return sceneries[boss ?? method][0];
}

/** The things that stand on a site's surface. */
export function Scenery({ site: { boss, method } }: { site: SiteView }): JSX.Element {
  const [, ...things] = sceneries[boss ?? method];
  return (
    <span class="scenery">
      {things.map((art, place) => (
        <Picture key={place} art={art} />
      ))}
    </span>
  );
}

/** Fills the space that a board of one layer cannot use, with the mole and the site's scenery. */
export function Horizon(props: { site: SiteView; children: ComponentChildren }): JSX.Element {
  return (
    <div class="horizon">
      {props.children}
      <div class="skyline">
        <Mole />
        <Scenery site={props.site} />
      </div>
    </div>
  );
}
