/** The verb for pressing something on this device. */
export const press = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
