// A whole outside game, which plays itself. Run it with: node client.mjs CODE [ADDRESS]
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";

const [code, server = "http://127.0.0.1:8400"] = process.argv.slice(2);
const run = String(Date.now());
/** @type {{ state: string, setup?: { options: { air_a_second: number } }, say?: { number: number, text: string } }} */
let reply = { state: "waiting" };
/** @type {{ madeAt: number, frame: object }[]} */
let unsent = [];
let [t, air, said] = [0, 100, 0];

while (reply.state !== "over" && reply.state !== "ended") {
  await sleep(500);
  if (reply.state !== "paused") {
    [t, air] = [t + 0.5, air < 5 ? 100 : air - (reply.setup?.options.air_a_second ?? 0) / 2];
    const found = Math.random() < 0.05 ? "pearl" : "none";
    const events = found === "none" ? [] : [{ kind: "found", player: "participant", what: found }];
    unsent.push({ madeAt: Date.now(), frame: { t, players: { participant: { air, found } }, events } });
  }
  unsent = unsent.slice(-100);
  const frames = unsent.map(({ madeAt, frame }) => ({ ...frame, age: (Date.now() - madeAt) / 1000 }));
  const post = { method: "POST", body: JSON.stringify({ run, frames }), signal: AbortSignal.timeout(5000) };
  const response = await fetch(`${server}/feed/v1/${code}`, post).catch(() => null);
  if (response?.ok) [reply, unsent] = [/** @type {typeof reply} */ (await response.json()), []];
  else if (response?.status === 409) break;
  else console.log(response ? await response.text() : "The server is away.");
  if (reply.say && reply.say.number > said) console.log(`The agent says: ${reply.say.text}`);
  said = reply.say?.number ?? said;
}
