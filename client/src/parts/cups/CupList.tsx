import { formatDate } from "../../platform/language/formats";
import { t } from "../../platform/language/words";
import { get } from "../../platform/net/http";
import { useAnswer } from "../../platform/net/useAnswer";
import { navigate } from "../../platform/router";
import type { OwnCup, OwnCups } from "../../protocol";
import { StepRow } from "../controls/Step";
import { playerCount, stageOf } from "./words";

function lineOf(cup: OwnCup): string {
  const { place, players } = cup;
  if (cup.phase !== "over") return stageOf(cup);
  return place ? t("Place {place} of {players}", { place, players }) : playerCount(players);
}

/** The cups that the person has played in or organised. */
export function CupList() {
  const { answer } = useAnswer(() => get<OwnCups>("api/me/cups"), "");
  if (!answer?.cups.length) return null;
  return (
    <section class="paper panel stack" aria-label={t("Your cups")}>
      <h2>{t("Your cups")}</h2>
      <div class="steps-in">
        {answer.cups.map((cup) => (
          <StepRow
            toScreen
            key={cup.code}
            label={cup.name}
            detail={`${lineOf(cup)} · ${formatDate(cup.at_ms, { dateStyle: "medium" })}`}
            onClick={() => navigate(`cup/${cup.code}`)}
          />
        ))}
      </div>
    </section>
  );
}
