export { GAMES as PRESET_WORDS } from "./games";
export { goal, targetOf } from "./goal";
