// The picture of each tool and each hazard.
import type { HazardKind, Tool } from "@core/expedition";
import anchor from "@pictures/anchor";
import chick from "@pictures/baby-chick";
import basket from "@pictures/basket";
import bell from "@pictures/bell";
import broom from "@pictures/broom";
import crown from "@pictures/crown";
import dog from "@pictures/dog-face";
import droplet from "@pictures/droplet";
import drum from "@pictures/drum";
import dynamite from "@pictures/firecracker";
import torch from "@pictures/flashlight";
import clover from "@pictures/four-leaf-clover";
import ladder from "@pictures/ladder";
import magnet from "@pictures/magnet";
import lens from "@pictures/magnifying-glass-tilted-left";
import horn from "@pictures/postal-horn";
import lantern from "@pictures/red-paper-lantern";
import helmet from "@pictures/rescue-workers-helmet";
import dish from "@pictures/satellite-antenna";
import type { Art } from "../../shell/ui/picture";

// Fluent Emoji has nothing like these three, so they are drawn here on its grid of 32 units.
const shovel: Art = {
  shapes: `<g transform="rotate(45 16 16)">
    <path d="M14.5 4h3v16h-3z" fill="#a56953"/>
    <path d="M12 0h8l-2 5h-4z" fill="none" stroke="#f8312f" stroke-width="2.4" stroke-linejoin="round"/>
    <path d="M9.5 18h13v7q0 6-6.5 9-6.5-3-6.5-9z" fill="#8d97a8"/>
    <path d="M16 18h6.5v7q0 6-6.5 9z" fill="#687385"/></g>`,
};
const gasCloud: Art = {
  shapes: `<path d="M8 27a7 7 0 0 1-1.5-13.5 9 9 0 0 1 17.5-2 7.8 7.8 0 0 1 0 15.5z" fill="#e9b8ff" stroke="#5b1a80" stroke-width="1.6"/>
    <path d="M10 14l4 4m0-4-4 4m8-4 4 4m0-4-4 4M11 23l2.5-1.5L16 23l2.5-1.5L21 23" fill="none" stroke="#5b1a80" stroke-width="1.7" stroke-linecap="round"/>`,
};
const fallingRocks: Art = {
  shapes: `<path d="M16 3l14.5 26h-29z" fill="#ffd24d" stroke="#22150b" stroke-width="1.8" stroke-linejoin="round"/>
    <path d="M14 12l3-1.5 1.5 3-3 2zM9 22l3.5-3.5 4 3-1.5 4.5h-4.5zM18 19l3-1.5 2.5 4-3.5 2.5z" fill="#22150b"/>`,
};

export const toolPictures: Record<Tool, Art> = {
  scanner: dish,
  core: torch,
  charge: dynamite,
  rod: dog,
  ladder,
  auger: magnet,
  echo: horn,
  lantern,
  canary: chick,
  helmet,
  trowel: shovel,
  charm: clover,
  broom,
  magnifier: lens,
  basket,
  anchor,
  drum,
  crown,
  bell,
};

export const hazardPictures: Record<HazardKind, Art> = {
  gas: gasCloud,
  water: droplet,
  caveIn: fallingRocks,
};
