// Sends a visitor to the site's root on to an edition, before anything is painted.
// `?page=learn#fragment` is a link that opens in each reader's own language.
import { readPreference } from "../../hosts/static/preference.js";

const known = document.currentScript?.dataset ?? {};
const languages = (known.languages ?? "").split(" ");
const pages = (known.pages ?? "").split(" ");

const spoken = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
const preferred = [readPreference("language") ?? "", ...spoken].map((code) => code.toLowerCase());
const language = preferred.find((code) => languages.includes(code)) ?? languages[0];
const asked = new URLSearchParams(location.search).get("page") ?? "";
location.replace(`${language}/${pages.includes(asked) ? asked : "index"}.html${location.hash}`);
