// Works out the formulas of `activities/formulas.py` for this reader. It knows no rule and no word.

/**
 * @typedef {string | number | boolean | null | {html: string} | {value: object}} Argument
 * @typedef {["when", Argument, Argument, Argument]
 *   | ["by", Argument, ...[options: unknown[], result: Argument][]]
 *   | [keyof typeof OPERATIONS, ...Argument[]]} Formula an operation and its arguments
 * @typedef {Record<string, unknown>} Fields
 * @typedef {object} Reader what only the browser knows
 * @property {string} link
 * @property {string} site
 * @property {boolean} canStore
 * @property {string} [today]
 * @property {Record<string, string>} [typed]
 * @property {Record<string, string>} stored
 */

/** The build did not foresee this link or this stored data. */
export class NeedsPython extends Error {}

/**
 * @template T
 * @param {() => T | undefined} read
 * @returns {T | null} null where the build's pictures do not reach
 */
export function unlessPythonIsNeeded(read) {
  try {
    return read() ?? null;
  } catch (error) {
    if (error instanceof NeedsPython) return null;
    throw error;
  }
}

const MARKER = /\uE000(\d+)\uE001/g;
const WHOLE_MARKER = /^\uE000(\d+)\uE001$/;
/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;", "'": "&#39;" };

/** Everything else is text, and is escaped on its way into a picture. */
class SafeHtml {
  /** @param {string} html */
  constructor(html) {
    this.html = html;
  }
}

/** @param {unknown} value */
function asHtml(value) {
  if (value instanceof SafeHtml) return value.html;
  return String(value ?? "").replace(/[&<>"']/g, (sign) => ENTITIES[sign]);
}

/** As in Python, where an empty list or record is false. @param {unknown} value */
const isTrue = (value) => Boolean(value && (typeof value !== "object" || Object.keys(value).length));

/** @param {unknown[]} flat */
const inPairs = (flat) => flat.flatMap((each, at) => (at % 2 ? [] : [[each, flat[at + 1]]]));

/** @param {unknown[][]} entries @returns {Fields} */
const withoutNulls = (entries) => Object.fromEntries(entries.filter(([, value]) => value !== null));

/**
 * @param {Fields | null} record
 * @param {string} shape JSON: a pattern for the JSON of each field
 */
function checkShape(record, shape) {
  for (const [field, pattern] of Object.entries(JSON.parse(shape))) {
    const text = String(JSON.stringify(record?.[field]));
    if (!new RegExp(`^(?:${pattern})$`, "u").test(text)) throw new NeedsPython();
  }
  return record;
}

/** @template T @param {() => T} read */
function orAskPython(read) {
  try {
    return read();
  } catch {
    throw new NeedsPython();
  }
}

/** Stricter than `URLSearchParams`, which forgives what Python may not. @param {string} link */
function linkFields(link) {
  const pairs = link.split("&").map((pair) => pair.replaceAll("+", " ").split("="));
  const fields = Object.fromEntries(pairs.map((pair) => pair.map(decodeURIComponent)));
  const plain = pairs.every(({ length }) => length === 2);
  return plain && Object.keys(fields).length === pairs.length ? fields : null;
}

/** @satisfies {Record<string, (reader: Reader, ...values: never[]) => unknown>} */
const OPERATIONS = {
  link: ({ link }) => link,
  site: ({ site }) => site,
  today: ({ today }) => today,
  hasStored: ({ stored }) => Object.values(stored).some(Boolean),
  typed: ({ typed }) => typed,
  canStore: ({ canStore }) => canStore,
  askPython() {
    throw new NeedsPython();
  },
  /** @param {Reader} reader @param {string} key @param {string} shape */
  stored: ({ stored }, key, shape) =>
    stored[key] ? orAskPython(() => checkShape(JSON.parse(stored[key]), shape)) : null,
  /** @param {Reader} reader @param {string} shape */
  linked: ({ link }, shape) => orAskPython(() => checkShape(linkFields(link), shape)),
  /** @param {unknown} one @param {unknown} other */
  equal: (_, one, other) => one === other,
  /** @param {(number | boolean)[]} numbers */
  total: (_, ...numbers) => numbers.map(Number).reduce((sum, each) => sum + each, 0),
  /** @param {number} one @param {number} other */
  larger: (_, one, other) => Math.max(one, other),
  /** @param {string} text @param {string} pattern */
  matched: (_, text, pattern) => text.match(pattern)?.[1] ?? null,
  /** @param {string} text */
  quoted: (_, text) =>
    encodeURIComponent(text).replace(
      /[!'()*]/g,
      (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
    ),
  /** @param {Fields | null} record @param {string} key @param {unknown} otherwise */
  lookup: (_, record, key, otherwise) => record?.[key] ?? otherwise,
  /** @param {{length: number}} items */
  size: (_, items) => items.length,
  /** @param {Fields[]} records @param {string} key @param {unknown} value */
  entryWith: (_, records, key, value) => records.find((each) => each?.[key] === value) ?? null,
  /** @param {Reader} reader @param {Record<string, string>} standings @param {number[]} longestWaits */
  countDue({ today = "" }, standings, ...longestWaits) {
    const now = Date.parse(today);
    return Object.values(standings).filter((standing) => {
      const text = String(standing);
      if (text.slice(0, today.length) <= today) return true;
      const [due, rightInARow] = text.split(" ");
      return !((Date.parse(due) - now) / 86_400_000 <= longestWaits[Number(rightInARow)]);
    }).length;
  },
  /** @param {Fields} record @param {string} key @param {unknown} value */
  put: (_, record, key, value) => withoutNulls(Object.entries({ ...record, [key]: value })),
  /** @param {string} item @param {string[]} items */
  member: (_, item, items) => items.includes(item),
  /** @param {string} item @param {string[]} items @param {boolean} wanted */
  withMember: (_, item, items, wanted) =>
    [...new Set([...items, item])].filter((each) => wanted || each !== item).sort(),
  /** @param {unknown[]} fields each name, then its value */
  asJson: (_, ...fields) => JSON.stringify(withoutNulls(inPairs(fields))),
};

/** Works out one file's formulas for one reader, at one moment. */
export class FormulaEvaluator {
  #formulas;
  #reader;
  /** @type {Map<number, unknown>} */
  #results = new Map();

  /**
   * @param {Formula[]} formulas
   * @param {Reader} reader
   */
  constructor(formulas, reader) {
    this.#formulas = formulas;
    this.#reader = reader;
  }

  /** @param {string} template */
  html(template) {
    return template.replace(MARKER, (_, number) => asHtml(this.#result(Number(number))));
  }

  /**
   * @param {Argument} argument
   * @returns {unknown}
   */
  value(argument) {
    if (typeof argument === "string") {
      const whole = argument.match(WHOLE_MARKER);
      if (whole) return this.#result(Number(whole[1]));
      return argument.replace(MARKER, (_, number) => String(this.#result(Number(number))));
    }
    if (argument === null || typeof argument !== "object") return argument;
    return "html" in argument ? new SafeHtml(this.html(argument.html)) : argument.value;
  }

  /** @param {string | null} argument */
  text(argument) {
    return String(this.value(argument) ?? "");
  }

  /** @param {number} number */
  #result(number) {
    if (!this.#results.has(number)) this.#results.set(number, this.#evaluate(this.#formulas[number]));
    return this.#results.get(number);
  }

  /** Only the branch that is taken is worked out. @param {Formula} formula */
  #evaluate(formula) {
    if (formula[0] === "when") return this.value(formula[isTrue(this.value(formula[1])) ? 2 : 3]);
    if (formula[0] === "by") {
      const [, subject, ...cases] = formula;
      const chosen = this.value(subject);
      return this.value(cases.find(([options]) => options.includes(chosen))?.[1] ?? null);
    }
    const [operation, ...given] = formula;
    const values = given.map((each) => this.value(each));
    return Reflect.apply(OPERATIONS[operation], null, [this.#reader, ...values]);
  }
}
