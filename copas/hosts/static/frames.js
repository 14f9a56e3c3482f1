// Pictures drawn at build time, fetched one group at a time.

/** @typedef {import("./stage.js").Frame & {moves: Record<string, string>}} Picture */

export class Frames {
  #folder;
  #groups;
  /** @type {Map<string, Promise<Record<string, Picture>>>} */
  #fetched = new Map();
  /** @type {Picture | undefined} */
  #current;

  /**
   * @param {string} folder
   * @param {string[]} groups
   */
  constructor(folder, groups) {
    this.#folder = folder.replace(/\/?$/, "/");
    this.#groups = [...groups, "_unknown"];
  }

  /**
   * @param {string} link
   * @returns {Promise<Picture | undefined>}
   */
  async find(link) {
    const [group] = link.split("/");
    if (!this.#groups.includes(group)) return undefined;
    let pictures = this.#fetched.get(group);
    if (!pictures) {
      pictures = fetch(`${this.#folder}${group}.json`).then((response) => {
        if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
        return response.json();
      });
      this.#fetched.set(group, pictures);
      pictures.catch(() => this.#fetched.delete(group));
    }
    return (await pictures)[link];
  }

  /**
   * Plays a fixed activity, with no Python.
   * @param {import("./stage.js").Request} request
   * @param {string | undefined} link where the request goes, if it names a place
   */
  async answer({ action }, link) {
    const target = action ? this.#current?.moves[`${action.name}:${action.value}`] : link;
    if (target !== undefined) {
      this.#current = (await this.find(target)) ?? (await this.find("_unknown"));
    }
    if (!this.#current) throw new Error("the frames are incomplete");
    return this.#current;
  }
}
