export const QUESTIONS: Record<string, string> = {
  "Can I finish on an eight?":
    "Yes, and you need not name a suit. If your family says otherwise, turn on the house rule “No going out on an eight”.",
  "Can I draw when I have a card that fits?":
    "Not in Classic: if a card fits, you play, even if it is your eight. Choose the Free draw preset, or turn on “Draw by choice”, to draw whenever you like.",
  "Is it five cards or seven?":
    "Seven each for two players, and five each for more. The Basic preset always deals five, and you can choose any number from three to eight.",
  "What if nobody can move?":
    "When nobody has a card that fits and there is nothing left to draw, the round is blocked. In Classic it is a draw. In Free draw and Basic the hand worth least wins, and scores the difference from each other hand. In One draw the smallest hand wins. A tie is always a draw.",
  "Do I have to say “last card”?":
    "No. The table tells everyone when a player is down to one. If you enjoy catching each other out, turn on “Call your last card”.",
  "Can the computer see my hand?":
    "No, at any level. It is shown just what a person in its seat would see: its own cards, the cards played, and who drew how many. It cannot see the stock either.",
  "Is the deal fair?":
    "Yes. Each round is shuffled afresh from a secret random number, whoever is playing and whoever is ahead. You get that number’s fingerprint with your cards, and the number itself when the round ends. Your browser checks that the two agree, and you can replay the round with every hand face up. Only the lessons are arranged; the daily deal is the same for everyone.",
  "What is saved?":
    "This device keeps your name, settings and records, and a random key that gets you back to your seat. Records can be exported to another device. The server saves your game at every turn and keeps it for 30 days after the last play. It also keeps your daily results.",
  "Do I need an account? Does it cost anything?":
    "No and no. There is nothing to sign up for, nothing to buy and nothing to bet, and there are no adverts. Points are only points.",
};
