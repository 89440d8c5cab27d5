import { t } from "../src/platform/language/words";

type Pairs = [string, string][];

export const TIPS: Pairs = [
  [t("Save an eight for trouble."), t("It is the one card that always gets you out of drawing.")],
  [
    t("But don’t get caught with it."),
    t("When someone is down to a card or two, it is 50 points at risk."),
  ],
  [
    t("Steer towards your long suit."),
    t("Matching the rank changes the suit without spending an eight."),
  ],
  [t("Watch who draws."), t("Someone who had to draw on hearts had none. Give them hearts again.")],
  [
    t("Shed high cards first."),
    t("When two plays look alike, keep the one that costs less if you lose."),
  ],
];

export const ON_CLASSIC: Pairs = [
  [
    t("Can I finish on an eight?"),
    t(
      "Yes, and you need not name a suit. If your family says otherwise, there is a house rule for that.",
    ),
  ],
  [
    t("Can I draw when I have a card that fits?"),
    t(
      "Not in Classic: if a card fits, you play, even if it is your eight. Choose Free draw to draw whenever you like.",
    ),
  ],
  [
    t("Do I have to say “last card”?"),
    t(
      "Not in Classic. The table tells everyone when a player is down to one. Where it is a rule, press “Last card!” and then play.",
    ),
  ],
];

export const ON_THIS_SITE: Pairs = [
  [
    t("Can the computer see my hand?"),
    t(
      "No, at any level. It is shown just what a person in its seat would see: its own cards, the cards played, and who drew how many. It cannot see the stock either.",
    ),
  ],
  [
    t("Is the deal fair?"),
    t(
      "Yes. Each round is shuffled afresh from a secret random number, whoever is playing and whoever is ahead. You get that number’s fingerprint with your cards, and the number itself when the round ends. Your browser checks that the two agree, and you can replay the round with every hand face up. Only the lessons are arranged.",
    ),
  ],
  [
    t("And the daily deal?"),
    t(
      "It is the same for everyone, so its number and its replays stay secret until that day has closed. Then you can check it like any other round.",
    ),
  ],
  [
    t("What is saved?"),
    t(
      "This device keeps your name, settings and records, and a random key that gets you back to your seat. The server keeps your games and results under that key. The privacy page says for how long, and how to erase them.",
    ),
  ],
  [
    t("Do I need an account? Does it cost anything?"),
    t(
      "No and no. There is nothing to sign up for, nothing to buy and nothing to bet, and there are no adverts. Points are only points.",
    ),
  ],
];
