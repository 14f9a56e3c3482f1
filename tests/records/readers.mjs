// Reads each text with the script's reader of its format, for `test_scripts_read_alike.py`.
import { readFileSync } from "node:fs";
import { storedFinished, writeFinished } from "../../copas/records/examples.js";
import { readMistakes } from "../../copas/records/mistakes.js";
import { readProgress, writeProgress } from "../../copas/records/progress.js";
import { storedRoster, usableNames, writeRoster } from "../../copas/records/roster.js";
import { linkTo, linkedRuleSet, storedRuleSet, writeRuleSet } from "../../copas/records/rule_set.js";

const { format, texts, notation, roster } = JSON.parse(readFileSync(0, "utf8"));
const [read, write] = {
  "copas.course": [readProgress, writeProgress],
  "copas.examples": [storedFinished, writeFinished],
  "copas.mistakes": [readMistakes, (positions) => JSON.stringify({ version: 1, positions })],
  "copas.rules": [(text) => storedRuleSet(text, notation), writeRuleSet],
  "copas.company": [(text) => storedRoster(text, roster), writeRoster],
  names: [(text) => storedRoster(text, roster), (value) => usableNames(value, roster).map(Boolean)],
  link: [(text) => linkedRuleSet(text, notation), linkTo],
}[format];
console.log(JSON.stringify(texts.map((text) => read(text)).map((value) => value && write(value))));
