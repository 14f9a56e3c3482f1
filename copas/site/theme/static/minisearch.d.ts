// The part of MiniSearch that we use. The build supplies the library, as pins.toml names it.
declare module "minisearch" {
  interface Options {
    boost?: Record<string, number>;
    boostDocument?: (id: number) => number;
    prefix?: (term: string, index: number, terms: string[]) => boolean;
    fuzzy?: (term: string) => number;
    processTerm?: (term: string) => string | string[];
    weights?: { fuzzy: number; prefix: number };
    bm25?: { k: number; b: number; d: number };
  }
  export default class MiniSearch {
    constructor(options: Options & { fields: string[]; tokenize: (text: string) => string[] });
    addAll(documents: object[]): void;
    search(query: string, options: Options): { id: number; score: number; terms: string[] }[];
  }
}
