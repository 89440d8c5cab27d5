// What a script adds to pages that do without one: the device's chosen look, and a print button.
import { followAppearance } from "../src/platform/device/appearance";

followAppearance();

for (const button of document.querySelectorAll<HTMLElement>("button.print")) {
  button.hidden = false;
  button.onclick = () => print();
}
