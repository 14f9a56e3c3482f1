// The course's progress, which only this script changes. `progress.py` reads it for the backup.
import { isMapOf, isText, readRecord } from "./storage.js";

/**
 * @typedef {object} Progress
 * @property {Record<string, number>} stars the best so far, by step
 * @property {string[]} missed steps of a check that last needed help
 * @property {string} last the step finished most recently
 * @property {Record<string, string>} causes the lesson behind each miss
 * @property {string} helped the open step, once it has had help: so a reload is no fresh start
 * @property {number} mistakes made on that step
 * @typedef {object} Lesson as `learn/outline.py` gives it
 * @property {string} id
 * @property {string} title
 * @property {string} part
 * @property {string[]} steps
 * @property {Record<string, string>} reviews for each step of a check, the lesson that teaches it
 * @property {string | null} next
 * @property {string | null} needs a check that comes first
 */

export const PROGRESS = "copas.course";
const MAX_STARS = 3;
const MAX_MISTAKES = 2; // more cost nothing further
/** @type {Progress} */
export const NO_PROGRESS = { stars: {}, missed: [], last: "", causes: {}, helped: "", mistakes: 0 };

/** @param {string | undefined} text @returns {Progress | null | undefined} */
export function readProgress(text) {
  return readRecord(text, ({ version, stars, missed, last, causes = {}, helped = "", mistakes = 0 }) => {
    const fits =
      version === 1 &&
      isMapOf(stars, (count) => [1, 2, 3].includes(count)) &&
      isMapOf(causes, isText) &&
      missed.every(isText) &&
      [last, helped].every(isText) &&
      [0, 1, 2].includes(mistakes);
    return fits ? { stars, missed, last, causes, helped, mistakes } : null;
  });
}

/** @param {Progress} progress */
export function writeProgress({ stars, missed, last, causes, helped, mistakes }) {
  const given = { causes: Object.keys(causes).length ? causes : undefined, helped: helped || undefined };
  return JSON.stringify({ version: 1, stars, missed, last, ...given, mistakes: mistakes || undefined });
}

/** As `theirs` has it, but no star is ever lost. @param {Progress} ours @param {Progress} theirs */
export function joined(ours, theirs) {
  const better = Object.entries(ours.stars).filter(([step, count]) => count > (theirs.stars[step] ?? 0));
  return { ...theirs, stars: { ...theirs.stars, ...Object.fromEntries(better) } };
}

/** The stars for a step that is finished with no further help. @param {Progress} progress @param {string} step */
export function earning({ helped, mistakes }, step) {
  if (helped !== step) return MAX_STARS;
  return mistakes < MAX_MISTAKES ? 2 : 1;
}

/**
 * @param {Progress} progress
 * @param {boolean} isCheck
 * @param {import("../hosts/static/queue.js").Mark} mark Python's judgement of the reader's action
 * @returns {Progress}
 */
export function afterMark(progress, isCheck, { kind, step, cause }) {
  if (kind === "again") return withoutHelp(progress);
  const otherMisses = progress.missed.filter((each) => each !== step);
  if (kind === "solved") {
    const best = Math.max(earning(progress, step), progress.stars[step] ?? 0);
    const finished = { ...progress, stars: { ...progress.stars, [step]: best }, last: step };
    if (progress.helped === step) return finished;
    const { [step]: _, ...causes } = progress.causes;
    return { ...finished, missed: otherMisses, causes };
  }
  const added = { hint: 0, mistake: 1, solution: MAX_MISTAKES }[kind];
  return {
    ...progress,
    helped: step,
    mistakes: Math.min(MAX_MISTAKES, added + (progress.helped === step ? progress.mistakes : 0)),
    missed: isCheck ? [...otherMisses, step].sort() : progress.missed,
    causes: cause ? { ...progress.causes, [step]: cause } : progress.causes,
  };
}

/** @param {Progress} progress */
export const withoutHelp = (progress) => ({ ...progress, helped: "", mistakes: 0 });

/**
 * The first step to do or to repeat, from where the learner left off or else from the start.
 * @param {Progress} progress
 * @param {Lesson[]} lessons
 * @returns {{lesson: Lesson, step: string} | undefined}
 */
export function nextStep({ stars, missed, last }, lessons) {
  /** @param {string | null | undefined} id */
  const lessonOf = (id) => lessons.find((each) => each.id === id);
  /** @param {Lesson | undefined} lesson @returns {ReturnType<typeof nextStep>} */
  function dueFrom(lesson) {
    const step = lesson?.steps.find((each) => !stars[each] || missed.includes(each));
    return lesson && (step ? { lesson, step } : dueFrom(lessonOf(lesson.next)));
  }
  const leftOff = lessons.find(({ steps }) => steps.includes(last));
  const isEarly = lessonOf(leftOff?.needs)?.steps.some((each) => !stars[each]);
  return (!isEarly && dueFrom(leftOff)) || dueFrom(lessons[0]);
}
