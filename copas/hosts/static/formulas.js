// Works out the formulas of `activities/formulas.py` for this reader. It knows no rule and no word.

/**
 * @typedef {[string, ...any[]]} Formula an operation and its arguments
 * @typedef {object} Reader what only the browser knows
 * @property {string} link
 * @property {string} site
 * @property {boolean} canStore
 * @property {Record<string, string>} stored
 */

/** The build did not foresee this link or this stored data. */
export class OnlyPythonKnows extends Error {}

const MARKER = /\uE000(\d+)\uE001/g;
const WHOLE_MARKER = /^\uE000(\d+)\uE001$/;
/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;", "'": "&#39;" };

/** Everything else is text, and is escaped on its way into a picture. */
class Markup {
  /** @param {string} html */
  constructor(html) {
    this.html = html;
  }
}

/** @param {unknown} value */
function asHtml(value) {
  if (value instanceof Markup) return value.html;
  return String(value ?? "").replace(/[&<>"']/g, (sign) => ENTITIES[sign]);
}

/** As in Python, where an empty list or record is false. @param {any} value */
const holds = (value) => Boolean(value && (typeof value !== "object" || Object.keys(value).length));

/** @param {any[]} flat */
const inPairs = (flat) => flat.flatMap((each, at) => (at % 2 ? [] : [[each, flat[at + 1]]]));

/** @param {any[][]} entries */
const recordOf = (entries) => Object.fromEntries(entries.filter(([, value]) => value !== null));

/**
 * @param {any} record
 * @param {string} shape JSON: a pattern for the JSON of each field
 */
function fitting(record, shape) {
  for (const [field, pattern] of Object.entries(JSON.parse(shape))) {
    const text = String(JSON.stringify(record?.[field]));
    if (!new RegExp(`^(?:${pattern})$`, "u").test(text)) throw new OnlyPythonKnows();
  }
  return record;
}

/** @template T @param {() => T} read */
function orAskPython(read) {
  try {
    return read();
  } catch {
    throw new OnlyPythonKnows();
  }
}

/** @param {string} link */
function linkFields(link) {
  const pairs = link.split("&").map((pair) => pair.replaceAll("+", " ").split("="));
  const fields = Object.fromEntries(pairs.map((pair) => pair.map(decodeURIComponent)));
  const plain = pairs.every(({ length }) => length === 2);
  return plain && Object.keys(fields).length === pairs.length ? fields : null;
}

/** @type {Record<string, (reader: Reader, ...values: any[]) => unknown>} */
const OPERATIONS = {
  link: ({ link }) => link,
  site: ({ site }) => site,
  canStore: ({ canStore }) => canStore,
  askPython() {
    throw new OnlyPythonKnows();
  },
  stored: ({ stored }, key, shape) =>
    stored[key] ? orAskPython(() => fitting(JSON.parse(stored[key]), shape)) : null,
  linked: ({ link }, shape) => orAskPython(() => fitting(linkFields(link), shape)),
  equal: (_, one, other) => one === other,
  total: (_, ...numbers) => numbers.reduce((sum, each) => sum + Number(each), 0),
  larger: (_, one, other) => Math.max(one, other),
  matched: (_, text, pattern) => text.match(pattern)?.[1] ?? null,
  quoted: (_, text) =>
    encodeURIComponent(text).replace(
      /[!'()*]/g,
      (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
    ),
  lookup: (_, record, key, otherwise) => record?.[key] ?? otherwise,
  put: (_, record, key, value) => recordOf(Object.entries({ ...record, [key]: value })),
  member: (_, item, items) => items.includes(item),
  withMember: (_, item, items, wanted) =>
    [...new Set([...items, item])].filter((each) => wanted || each !== item).sort(),
  asJson: (_, ...fields) => JSON.stringify(recordOf(inPairs(fields))),
};

/** One reader's answers to one file's formulas, at one moment. */
export class Answers {
  #formulas;
  #reader;
  /** @type {Map<number, unknown>} */
  #known = new Map();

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
    return template.replace(MARKER, (_, number) => asHtml(this.#answer(Number(number))));
  }

  /**
   * @param {any} argument
   * @returns {any}
   */
  value(argument) {
    if (typeof argument === "string") {
      const whole = argument.match(WHOLE_MARKER);
      if (whole) return this.#answer(Number(whole[1]));
      return argument.replace(MARKER, (_, number) => String(this.#answer(Number(number))));
    }
    if (argument?.html !== undefined) return new Markup(this.html(argument.html));
    return argument?.value ?? argument;
  }

  /** @param {number} number */
  #answer(number) {
    if (!this.#known.has(number)) this.#known.set(number, this.#work(this.#formulas[number]));
    return this.#known.get(number);
  }

  /** Only the branch that is taken is worked out. @param {Formula} formula */
  #work([operation, ...given]) {
    if (operation === "when") return this.value(given[holds(this.value(given[0])) ? 1 : 2]);
    if (operation === "by") {
      const chosen = this.value(given[0]);
      return this.value(given.slice(1).find(([options]) => options.includes(chosen))?.[1]);
    }
    return OPERATIONS[operation](this.#reader, ...given.map((each) => this.value(each)));
  }
}
