import type { BasicMode, BasicStore } from "../basic/store";
import type { ExpeditionStore } from "../expedition/store";
import type { ScriptedStore } from "../scripted/store";

/** The stores of all of Dig's modes, by the name of each mode's route. */
export type ModeStores = Record<BasicMode, BasicStore> & {
  expedition: ExpeditionStore;
  custom: ScriptedStore;
};
