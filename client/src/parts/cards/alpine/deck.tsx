// The German and the Swiss packs, which share their acorns and bells. Jokers stay French.
import { t } from "../../../platform/language/words";
import type { Card, Suit } from "../../../types";
import { isJoker, rankOf, suitOf } from "../cards";
import type { Deck, DeckMaker } from "../faces";
import { FRENCH } from "../french/deck";
import { rankName } from "../french/names";
import type { Sign } from "./drawings";
import { AlpineFace, LETTERS, type Pack, signAt } from "./Face";

const SUITS: Record<Pack, Record<Suit, Sign>> = {
  german: { C: "acorns", D: "bells", H: "hearts", S: "leaves" },
  swiss: { C: "acorns", D: "bells", H: "roses", S: "shields" },
};
/** The ranks that are not called by their number. */
const RANKS: Record<Pack, Record<string, string>> = {
  german: { J: "unter", Q: "ober", K: "king", A: "daus" },
  swiss: { T: "banner", J: "under", Q: "ober", K: "king", A: "ass" },
};

const suitName = (suit: Sign) =>
  t(
    "{suit, select, acorns {acorns} bells {bells} hearts {hearts} leaves {leaves} roses {roses} other {shields}}",
    { suit },
  );

const aSuit = (suit: Sign) =>
  t(
    "{suit, select, acorns {an acorn} bells {a bell} hearts {a heart} leaves {a leaf} roses {a rose} other {a shield}}",
    { context: "direct object: play it", suit },
  );

const ownName = (rank: string) =>
  t(
    "{rank, select, banner {Banner} unter {Unter} under {Under} ober {Ober} king {König} daus {Daus} other {ace}}",
    { rank },
  );

const anOwnRank = (rank: string) =>
  t(
    "{rank, select, banner {a Banner} unter {an Unter} under {an Under} ober {an Ober} king {a König} daus {a Daus} other {an ace}}",
    { context: "direct object: play it", rank },
  );

const ownRanks = (rank: string) =>
  t(
    "{rank, select, banner {Banners} unter {Unters} under {Unders} ober {Obers} king {Königs} daus {Dauses} other {aces}}",
    { rank },
  );

function deckOf(pack: Pack): Deck {
  const signOf = (card: Card) => SUITS[pack][suitOf(card)];
  const own = (key: string) => RANKS[pack][rankOf(key)];
  const named = (key: string, words: typeof ownName, otherwise: typeof ownName) => {
    const rank = own(key);
    return rank ? words(rank) : otherwise(key);
  };
  const aRank = (key: string) => named(key, anOwnRank, FRENCH.aRank);
  const nameOf = (card: Card) => named(card, ownName, rankName);
  return {
    face: (props) =>
      isJoker(props.card) ? (
        FRENCH.face(props)
      ) : (
        <AlpineFace {...props} pack={pack} sign={signOf(props.card)} />
      ),
    sign: (suit) => signAt(SUITS[pack][suit]),
    letter: (key) => LETTERS[rankOf(key)] ?? rankOf(key).replace("T", "10"),
    suitName: (suit) => suitName(SUITS[pack][suit]),
    aSuit: (suit) => aSuit(SUITS[pack][suit]),
    aRank,
    ranksName: (rank) => named(rank, ownRanks, FRENCH.ranksName),
    cardName: (card) =>
      isJoker(card)
        ? FRENCH.cardName(card)
        : t(
            "{rank} of {suit, select, acorns {acorns} bells {bells} hearts {hearts} leaves {leaves} roses {roses} other {shields}}",
            { rank: nameOf(card), suit: signOf(card) },
          ),
    // A language takes the rank by its `name`, or as an `object`, and may decline by its `kind`.
    theCard: (card) =>
      isJoker(card)
        ? FRENCH.theCard(card)
        : t(
            "{kind, select, other {the}} {name}{object, select, other {}} of {suit, select, acorns {acorns} bells {bells} hearts {hearts} leaves {leaves} roses {roses} other {shields}}",
            {
              context: "direct object: play it, draw it",
              kind: own(card) ?? "number",
              name: nameOf(card),
              object: aRank(card),
              suit: signOf(card),
            },
          ),
  };
}

const [GERMAN, SWISS] = [deckOf("german"), deckOf("swiss")];

export const german: DeckMaker = () => GERMAN;
export const swiss: DeckMaker = () => SWISS;
