// The search box. It finds words in the pages, and looks up the id of a case among its operator's cases.
(() => {
  const { address, caseAddress, casesOf, element, findCase, load } = opspec;
  const MOST_HITS = 20;
  const MOST_HITS_PER_PAGE = 3;
  const EXCERPT_LENGTH = 150;

  // Words

  const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

  function sectionsOf({ address: page, kind, sections }) {
    const pageTitle = sections[0].title;
    return sections.map(({ anchor, title, text }) => ({
      page,
      kind,
      title,
      text,
      href: address(anchor ? `${page}#${anchor}` : page),
      place: anchor ? pageTitle : "",
      words: { title: wordsOf(title), page: wordsOf(pageTitle), text: wordsOf(text) },
    }));
  }

  // A word that only starts with the term counts for less, and repeats count for less and less.
  function matches(words, term) {
    const starting = words.filter((word) => word.startsWith(term));
    const whole = starting.filter((word) => word === term);
    return Math.sqrt(whole.length + (starting.length - whole.length) / 4);
  }

  // Zero, unless the section has every term.
  function score({ words, kind, title, text }, terms, query) {
    let total = 0;
    for (const term of terms) {
      const inTitle = matches(words.title, term) / Math.sqrt(words.title.length || 1);
      const inText = matches(words.text, term) / Math.log(words.text.length + 10);
      const found = 4 * inTitle + matches(words.page, term) + 4 * inText;
      if (!found) return 0;
      total += found;
    }
    if (terms.length > 1 && `${title} ${text}`.toLowerCase().includes(query)) total *= 2;
    return kind === "spec" ? 1.5 * total : total;
  }

  // First comes the page or the clause that the query names. The scoreboard comes last.
  function tier({ title, place, kind }, query) {
    const named = title.toLowerCase() === query && (!place || query.includes("."));
    if (named) return 0;
    return kind === "scoreboard" ? 2 : 1;
  }

  function excerpt(text, terms) {
    const starts = terms.map((term) => text.search(new RegExp(`\\b${term}`, "i"))).filter((at) => at >= 0);
    const first = starts.length ? Math.min(...starts) : 0;
    const from = first < EXCERPT_LENGTH / 2 ? 0 : text.indexOf(" ", first - 40) + 1;
    const to = from + EXCERPT_LENGTH;
    return `${from ? "… " : ""}${text.slice(from, to)}${to < text.length ? " …" : ""}`;
  }

  function sectionHits(sections, query) {
    const terms = wordsOf(query);
    const ranked = sections
      .map((section) => ({ ...section, score: score(section, terms, query), tier: tier(section, query) }))
      .filter((section) => section.score > 0)
      .sort((a, b) => a.tier - b.tier || b.score - a.score);
    const perPage = new Map();
    const hits = [];
    for (const section of ranked) {
      perPage.set(section.page, (perPage.get(section.page) ?? 0) + 1);
      // The start of a clause's id asks for all the clauses that it fits.
      const wanted = section.title.startsWith(query) || perPage.get(section.page) <= MOST_HITS_PER_PAGE;
      if (wanted) hits.push({ ...section, text: excerpt(section.text, section.tier ? terms : []) });
    }
    return hits;
  }

  // Ids

  // The id may stand among other words, as in a line pasted from a failure.
  async function caseHits(operators, query) {
    const id = query.match(/[\w.+-]+\/[\w./+-]*/)?.[0];
    const operator = id?.split("/")[0];
    if (!operators.includes(operator)) return [];
    const cases = await casesOf(operator);
    const hit = (entry, title) => ({ title, href: caseAddress(operator, title), place: "Cases", text: entry.why });
    const exact = findCase(cases, id);
    const longer = cases.filter((entry) => entry.id !== id && entry.id.startsWith(id));
    // While a check's dtype is being typed, its case stays in view.
    const shorter = exact ? [] : cases.filter((entry) => id.startsWith(`${entry.id}/`));
    const others = [...shorter, ...longer].slice(0, MOST_HITS).map((entry) => hit(entry, entry.id));
    return exact ? [hit(exact.entry, id), ...others] : others;
  }

  let sections;

  async function search(query) {
    const { operators, pages } = await load("search/index.js");
    sections ??= pages.flatMap(sectionsOf);
    const hits = [...(await caseHits(operators, query)), ...sectionHits(sections, query.toLowerCase())];
    return hits.slice(0, MOST_HITS);
  }

  // The box

  const input = element("input", {
    type: "search",
    placeholder: "Search",
    ariaLabel: "Search",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  });
  const status = element("p", { role: "status" });
  const list = element("ol");
  const panel = element("div", { className: "search-panel", tabIndex: -1 }, status, list);
  const box = element("form", { className: "search", role: "search" }, input, panel);
  document.querySelector(".md-header__inner").append(box);

  function hitItem({ href, title, place, text }) {
    const parts = [element("b", {}, title), element("small", {}, place), element("span", {}, text)];
    return element("li", {}, element("a", { href }, ...parts));
  }

  function summary(query, hits) {
    if (!query) return "Type a word, a clause such as window.pads, or the id of a case or a check.";
    if (hits.length === MOST_HITS) return `The first ${MOST_HITS} hits`;
    if (!hits.length) return "Nothing found. The id of a case starts with its operator, as in conv/basics/no-flip.";
    return hits.length === 1 ? "1 hit" : `${hits.length} hits`;
  }

  async function update() {
    const query = input.value.trim();
    try {
      const hits = await search(query);
      if (query !== input.value.trim()) return; // A later search has taken over.
      list.replaceChildren(...hits.map(hitItem));
      status.textContent = summary(query, hits);
    } catch (error) {
      list.replaceChildren();
      status.textContent = error.message;
    }
  }

  function moveFocus(step) {
    const stops = [input, ...list.querySelectorAll("a")];
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  }

  const close = () => document.activeElement.blur(); // The panel shows while the box has the focus.

  input.addEventListener("input", update);
  input.addEventListener("focus", update);
  list.addEventListener("click", close);
  box.addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    list.querySelector("a")?.click();
  });
  box.addEventListener("keydown", (event) => {
    const action = { ArrowDown: () => moveFocus(1), ArrowUp: () => moveFocus(-1), Escape: close }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input, select, textarea")) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
})();
