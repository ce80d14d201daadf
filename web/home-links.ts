// The places inside the games that Home links to. They load with Home, because of their pictures.
import camera from "@pictures/camera-with-flash";
import swords from "@pictures/crossed-swords";
import paintbrush from "@pictures/paintbrush";
import pick from "@pictures/pick";
import worldMap from "@pictures/world-map";
import type { HomeLinks } from "./shell/home/links";

export const links: HomeLinks = {
  shortcuts: [
    { path: "spill/duel", art: swords, name: "spill.mode.duel" },
    { path: "spill/solve", art: camera, name: "home.solve" },
  ],
  editors: [
    {
      path: "spill/editor",
      art: paintbrush,
      name: "home.create.board",
      summary: "home.create.board.summary",
    },
    { path: "workshop", art: pick, name: "home.create.mode", summary: "home.create.mode.summary" },
    {
      path: "graph/editor",
      art: worldMap,
      name: "home.create.level",
      summary: "home.create.level.summary",
    },
  ],
};
