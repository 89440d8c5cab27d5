import { t } from "../../platform/language/words";
import { OpenAside, showAside } from "../controls/aside";
import { Button } from "../controls/Button";
import { PEOPLE } from "../controls/icons";
import { useQuestionOnBack } from "../online/atTable";
import { Talk } from "../talk/Talk";
import { useCompany } from "./news";
import { PlayersSheet } from "./tableSheets";
import "./tools.css";

/** In the table's top bar, unless the person is alone with bots. */
export function TableTools() {
  useCompany();
  useQuestionOnBack();
  return (
    <>
      <Button
        class="players-button"
        icon={PEOPLE}
        aria-label={t("Who is here")}
        onClick={() => showAside(<PlayersSheet />)}
      />
      <Talk />
      <OpenAside />
    </>
  );
}
