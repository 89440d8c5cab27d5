import { Button } from "../../parts/controls/Button";
import { PEOPLE, ROBOT } from "../../parts/controls/icons";
import { Page } from "../../parts/controls/Page";
import { askAbout } from "../../parts/rules/checking";
import { rulesTitle } from "../../parts/rules/games";
import { type Game, gameOf } from "../../parts/rules/houseRules";
import { readCode } from "../../parts/rules/link";
import { SaveForm } from "../../parts/rules/OwnRules";
import { Reading, RulesInForce } from "../../parts/rules/RulesSummary";
import { changeSetup, setup } from "../../platform/device/setup";
import { t } from "../../platform/language/words";
import { useAnswer } from "../../platform/net/useAnswer";
import { openRoom } from "../../room/open";
import { playComputer } from "../../room/solo";
import { setupFor } from "./plan";

const FEWEST_SEATS = 2;
const USUAL_SEATS = 4;

/** Where a link to somebody's rules leads. Nothing on the device changes until a button is used. */
export function SharedRules({ code }: { code: string }) {
  const shared = readCode(code);
  if (shared) return <Offer game={gameOf(shared.preset, shared.rules)} name={shared.name} />;
  return (
    <Page title={t("Shared rules")}>
      <p class="paper panel" role="alert">
        {t("This link is cut short, or comes from a newer version of the game. Ask for it again.")}
      </p>
    </Page>
  );
}

/** As many seats as are wished for, or two if the rules have too few cards for that. */
const seatsFor = (game: Game, seats: number): Promise<number> =>
  askAbout({ ...game, seats }).then(
    () => seats,
    () => FEWEST_SEATS,
  );

function Offer({ game, name }: { game: Game; name: string }) {
  const { answer, failure, again } = useAnswer(
    () => askAbout({ ...game, seats: FEWEST_SEATS }),
    "",
  );
  async function playAlone() {
    const seats = await seatsFor(game, setup.value.opponents + 1);
    changeSetup(setupFor({ ...game, seats }, setup.value));
    await playComputer();
  }
  const host = async () => openRoom({ ...game, seats: await seatsFor(game, USUAL_SEATS) });
  return (
    <Page title={name || t("Shared rules")}>
      <section class="paper panel stack">
        <h2>{rulesTitle(game)}</h2>
        {failure && (
          <>
            <p role="alert">{failure.message}</p>
            <Button onClick={again}>{t("Try again")}</Button>
          </>
        )}
        {answer && (
          <>
            <RulesInForce game={game} powers={answer.powers} />
            <Button kind="primary" icon={PEOPLE} onClick={host}>
              {t("Play with friends")}
            </Button>
            <Button icon={ROBOT} onClick={playAlone}>
              {t("Play the computer")}
            </Button>
            <SaveForm game={game} initial={name} />
            <Reading game={game} name={name} />
          </>
        )}
      </section>
    </Page>
  );
}
