// One round against a bot, from a page on another origin. In this folder:
//
//   npm install && python3 -m http.server 8000 --bind 127.0.0.1
//
// Start the game with `--allow-origin http://localhost:8000`, and open that address.
// Add `?server=https://cards.example.com` if the game is not on this machine.
import { decode, encode } from "@msgpack/msgpack";

const server = new URLSearchParams(location.search).get("server") ?? "http://localhost:8888";
const token = crypto.randomUUID();
const part = (id) => document.getElementById(id);
const say = (text) => part("status").replaceChildren(text);

async function openTable() {
  const answer = await fetch(`${server}/api/rooms`, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify({ seats: 2, private: true, bot_delay_ms: 0, rules: { target: null } }),
  });
  const { code, error } = await answer.json();
  if (error) throw new Error(error.message);
  return code;
}

/** The server says what is legal, so this page holds no rule. */
function moves({ legal }) {
  if (!legal) return [];
  const plays = legal.play.flatMap((card) =>
    legal.wild?.includes(card)
      ? [..."CDHS"].map((suit) => [`Play ${card} as ${suit}`, { t: "play", card, suit }])
      : [[`Play ${card}`, { t: "play", card }]],
  );
  if (legal.draw) plays.push(["Draw", { t: "draw" }]);
  if (legal.pass) plays.push(["Pass", { t: "pass" }]);
  return plays;
}

function show(game, send) {
  if (game.result) say(game.result.winner === 0 ? "You won the round." : "You lost the round.");
  else say(`${game.top} is on top, the suit is ${game.suit}, the bot holds ${game.counts[1]}.`);
  part("hand").replaceChildren(`Your hand: ${game.hand.join(" ")}`);
  const buttons = moves(game).map(([textContent, move]) =>
    Object.assign(document.createElement("button"), {
      textContent,
      onclick: () => send({ ...move, step: game.step }),
    }),
  );
  part("moves").replaceChildren(...buttons);
}

function sitDown(code) {
  const socket = new WebSocket(`${server.replace(/^http/, "ws")}/ws/${code}`);
  const send = (command) => socket.send(encode(command));
  socket.binaryType = "arraybuffer";
  socket.onopen = () => send({ t: "hello", protocol: 1, token, name: "Me" });
  socket.onclose = () => say("The connection has closed. Reload for a new table.");
  socket.onmessage = ({ data }) => {
    const message = decode(data);
    if (message.t === "error") say(message.message);
    else if (message.game) show(message.game, send);
    else if (message.sync) send({ t: "start" });
  };
}

openTable().then(sitDown, (error) =>
  say(`${error.message}. Is ${server} running with --allow-origin ${location.origin}?`),
);
