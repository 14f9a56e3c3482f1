// Plays visits from the build's files alone, as a page would.
import { readFileSync } from "node:fs";
import { ActivityPlayer } from "../../copas/hosts/static/player.js";

globalThis.fetch = async (path) => new Response(readFileSync(path));
globalThis.document = { documentElement: { dataset: {} } };
globalThis.Image = class {};
const python = { isReady: true, stopLoading() {}, call: async () => ({ html: "", link: "" }) };

const { activity, settings, visits } = JSON.parse(readFileSync(0, "utf8"));
const answers = [];
for (const requests of visits) {
  const player = new ActivityPlayer(settings, python, { activity }, () => {});
  const frames = [];
  for (const request of requests) {
    const { opened, ...frame } = await player.answer(request, new AbortController().signal);
    frames.push(player.isLive ? "Python" : { marks: [], ...frame });
  }
  answers.push(frames);
}
process.stdout.write(JSON.stringify(answers));
