// Runs activities' own scripts for `scripts.py`: one line of JSON in, and one out.
import { createInterface } from "node:readline";
import { ScriptRunner } from "../../copas/hosts/static/scripts.js";

const runners = [];
for await (const line of createInterface({ input: process.stdin })) {
  const { open, runner, request, frame } = JSON.parse(line);
  const answer = open ? runners.push(new ScriptRunner(...open)) - 1 : await runners[runner].answer(request, () => frame);
  console.log(JSON.stringify(answer));
}
