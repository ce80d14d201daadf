import { LOCALE } from "../messages";

export const roundToTenths = (value: number): number => Math.round(10 * value) / 10;

export const whole = (value: number): string => Math.round(value).toLocaleString(LOCALE);
export const tenths = (value: number): string => roundToTenths(value).toLocaleString(LOCALE);
