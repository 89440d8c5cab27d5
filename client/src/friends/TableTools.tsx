import { Button } from "../ui/Button";
import { PEOPLE } from "../ui/icons";
import { OpenAside, showAside } from "./aside";
import { SMILE } from "./icons";
import { useCompany } from "./news";
import { ReactionSheet, Reactions } from "./reactions";
import { PlayersSheet } from "./tableSheets";
import "./tools.css";

/** In the table's top bar, unless the person is alone with bots. */
export function TableTools() {
  useCompany();
  return (
    <>
      <Button
        class="players-button"
        icon={PEOPLE}
        aria-label="Who is here"
        onClick={() => showAside(<PlayersSheet />)}
      />
      <Button icon={SMILE} aria-label="React" onClick={() => showAside(<ReactionSheet />)} />
      <Reactions />
      <OpenAside />
    </>
  );
}
