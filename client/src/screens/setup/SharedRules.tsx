import { Button } from "../../parts/controls/Button";
import { PEOPLE, ROBOT } from "../../parts/controls/icons";
import { Page } from "../../parts/controls/Page";
import { askAbout, cannotBePlayed } from "../../parts/rules/checking";
import { type Game, nameOf } from "../../parts/rules/houseRules";
import { readCode } from "../../parts/rules/link";
import { SaveForm } from "../../parts/rules/OwnRules";
import { Reading, RulesInForce } from "../../parts/rules/RulesSummary";
import { gameIn } from "../../parts/rules/saved";
import { setup } from "../../platform/device/setup";
import { t } from "../../platform/language/words";
import { useAnswer } from "../../platform/net/useAnswer";
import type { RulesSummary } from "../../protocol";
import { openRoom } from "../../room/open";
import { playComputer } from "../../room/solo";

const FEWEST_SEATS = 2;
const USUAL_SEATS = 4;

/** Where a link to somebody's rules leads. Only Save changes anything on the device. */
export function SharedRules({ code }: { code: string }) {
  const shared = readCode(code);
  if (shared) return <Offer game={gameIn(shared)} />;
  return (
    <Page title={t("Shared rules")}>
      <p class="paper panel" role="alert">
        {t("This link is cut short, or comes from a newer version of the game. Ask for it again.")}
      </p>
    </Page>
  );
}

/** The largest table, up to `seats`, that the rules have cards for. */
const largestTable = (game: Game, seats: number): Promise<RulesSummary & { seats: number }> =>
  askAbout({ ...game, seats }).then(
    (summary) => ({ ...summary, seats }),
    (failure) =>
      cannotBePlayed(failure) && seats > FEWEST_SEATS
        ? largestTable(game, seats - 1)
        : Promise.reject(failure),
  );

function Offer({ game }: { game: Game }) {
  const own = setup.value;
  const usual = Math.max(own.opponents + 1, USUAL_SEATS);
  const wished = game.rules.partners ? usual + (usual % 2) : usual;
  const { answer, failure, again } = useAnswer(() => largestTable(game, wished), "");
  const n = answer?.seats ?? wished;
  const { preset, rules, rules_name } = game;
  const opponents = rules.partners ? n - 1 : Math.min(own.opponents, n - 1);
  const playAlone = () => playComputer({ ...own, ...game, opponents });
  const host = () => openRoom({ preset, rules, rules_name, seats: Math.min(n, USUAL_SEATS) });
  return (
    <Page title={rules_name ?? t("Shared rules")}>
      <section class="paper panel stack">
        <h2>{nameOf({ preset, rules })}</h2>
        {failure && (
          <>
            <p role="alert">{failure.message}</p>
            <Button onClick={again}>{t("Try again")}</Button>
          </>
        )}
        {answer && (
          <>
            <RulesInForce game={game} powers={answer.powers} />
            {n < wished && (
              <p class="rules-limit">
                {t(
                  "These rules have cards for at most {n, plural, one {# player} other {# players}}.",
                  { n },
                )}
              </p>
            )}
            <Button kind="primary" icon={PEOPLE} onClick={host}>
              {t("Play with friends")}
            </Button>
            <Button icon={ROBOT} onClick={playAlone}>
              {t("Play the computer")}
            </Button>
            <SaveForm game={game} initial={rules_name ?? ""} />
            <Reading game={game} />
          </>
        )}
      </section>
    </Page>
  );
}
