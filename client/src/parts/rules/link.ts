// Rules as a piece of an address, so that a link needs nothing from the server and never expires.
import * as v from "valibot";
import { fromFormat1, NamedRules } from "../../platform/device/rulesShape";
import { differences, type Game } from "./houseRules";

/** It ends in the format's number, so that whatever a chat app leaves after it is no part of it. */
const CODE = /^([\w-]+)\.([12])(?!\d)/;

export function codeOf(game: Game, name = ""): string {
  const bytes = new TextEncoder().encode(JSON.stringify([name, game.preset, differences(game)]));
  const base64 = btoa(String.fromCharCode(...bytes));
  return `${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}.2`;
}

/** Null for a code that was cut short, or that has options which this release does not know. */
export function readCode(code: string): NamedRules | null {
  try {
    const [, text = "", format] = CODE.exec(code) ?? [];
    const base64 = text.replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
    const [name, preset, rules] = JSON.parse(new TextDecoder().decode(bytes));
    const read = v.parse(NamedRules, { name, preset, rules });
    if (Object.keys(read.rules).length !== Object.keys(rules).length) return null;
    return format === "1" ? { ...read, rules: fromFormat1(read.rules) } : read;
  } catch {
    return null;
  }
}
