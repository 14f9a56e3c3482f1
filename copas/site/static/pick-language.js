// Sends a visitor to the site's root on to an edition, before anything is painted.
// `?page=learn#fragment` is a link that opens in each reader's own language.
(() => {
  const known = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  const languages = (known.languages ?? "").split(" ");
  const pages = (known.pages ?? "").split(" ");

  function remembered() {
    try {
      return localStorage.getItem("copas.language") ?? "";
    } catch {
      return "";
    }
  }

  const spoken = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  const wishes = [remembered(), ...spoken].map((code) => code.toLowerCase());
  const language = wishes.find((code) => languages.includes(code)) ?? languages[0];
  const asked = new URLSearchParams(location.search).get("page") ?? "";
  location.replace(`${language}/${pages.includes(asked) ? asked : "index"}.html${location.hash}`);
})();
