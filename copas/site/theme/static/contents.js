// Keeps a long page's contents at the section that is being read.
const contents = /** @type {HTMLDetailsElement} */ (document.querySelector(".site-contents details"));
const links = [...contents.querySelectorAll("a")];
const beside = matchMedia("(min-width: 80rem)");

/** @param {HTMLAnchorElement} link */
const sectionOf = (link) => document.getElementById(link.hash.slice(1));

function markPlace() {
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const line = isAtEnd ? innerHeight : innerHeight / 3;
  const current = links.findLast((link) => Number(sectionOf(link)?.getBoundingClientRect().top) < line);
  for (const link of links) link.setAttribute("aria-current", String(link === current));
  contents.querySelector(".place")?.replaceChildren(current?.textContent ?? "");
}

const rest = () => (contents.open = beside.matches);

contents.addEventListener("click", (event) => {
  const link = links.find((each) => each === event.target);
  if (!link) return;
  rest();
  // A fragment that brings a table's rules must outlast a reload.
  if (!location.hash.includes("=")) return;
  event.preventDefault();
  sectionOf(link)?.scrollIntoView();
});
contents.addEventListener("keydown", ({ key }) => key === "Escape" && rest());
beside.addEventListener("change", rest);
addEventListener("scroll", markPlace, { passive: true });
rest();
markPlace();

export {};
