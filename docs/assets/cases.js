// The case browser: a list to filter, and above it the case or check that the page's address names.
(() => {
  const { address, caseAddress, casesOf, element, findCase, load, restoreField, saveForm } = opspec;
  const ROWS_AT_A_TIME = 50;
  const FILTERS = [
    { name: "clause", label: "Clause", valuesOf: (entry) => entry.clauses },
    { name: "dtype", label: "Dtype", valuesOf: (entry) => entry.dtypes },
    { name: "tag", label: "Tag", valuesOf: (entry) => entry.tags },
  ];

  const root = document.getElementById("cases");
  const scope = JSON.parse(root.dataset.scope); // Its operators, and perhaps one topic or one clause.
  const operators = Object.keys(scope.operators);

  const count = (number) => number.toLocaleString("en");
  const code = (text) => element("pre", {}, element("code", {}, text));
  const labelled = (label, field) => element("label", {}, element("span", {}, label), field);
  const showError = (place) => (error) => place.replaceChildren(error.message);

  // One case

  function links(label, targets) {
    const spaced = targets.flatMap((target) => [" ", target]);
    return targets.length ? element("p", { className: "case-links" }, `${label}:`, ...spaced) : "";
  }

  // The links to a case's checks, and the values of the chosen one.
  function checksOf(entry, values, chosen) {
    const shown = element("div", { className: "case-values" });
    const checks = entry.dtypes.map((dtype) => {
      const link = element("a", { href: caseAddress(entry.operator, `${entry.id}/${dtype}`) }, dtype);
      link.addEventListener("click", (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        history.replaceState(null, "", link.hash);
        choose(dtype);
      });
      return link;
    });
    function choose(dtype) {
      for (const link of checks) link.ariaCurrent = String(link.textContent === dtype);
      shown.replaceChildren(code(values.find(({ dtypes }) => dtypes.includes(dtype)).text));
    }
    choose(chosen);
    return [links("Values in", checks), shown];
  }

  async function bodyOf(entry, dtype) {
    const paths = [`cases/${entry.operator}/shard-${entry.shard}.js`, "cases/clauses.js"];
    const [shard, clauseAddresses] = await Promise.all(paths.map(load));
    const { yaml, values } = shard[entry.id];
    const clauseLink = (clause) => element("a", { href: address(clauseAddresses[clause]) }, clause);
    const tagLink = (tag) => {
      const href = address(`cases/${entry.operator}/index.html?${new URLSearchParams({ tag })}`);
      return element("a", { href }, tag);
    };
    const file = `cases/${entry.operator}/${entry.topic}`;
    return [
      links("Clauses", entry.clauses.map(clauseLink)),
      links("Tags", [...new Set(entry.tags)].map(tagLink)),
      ...checksOf(entry, values, dtype || entry.dtypes[0]),
      links("As written in", [element("a", { href: address(`${file}.html`) }, `${file}.yaml`)]),
      element("div", { className: "case-yaml" }, code(yaml)),
    ];
  }

  // The case that the address names

  const named = element("section", { className: "named-case", hidden: true });

  async function showNamed() {
    const { hash } = location;
    const id = decodeURI(hash.slice(1));
    named.hidden = !id.includes("/");
    if (named.hidden) return;
    const operator = id.split("/")[0];
    const found = operators.includes(operator) && findCase(await casesOf(operator), id);
    if (!found) {
      named.replaceChildren(element("p", {}, `No case or check here has the id ${id}.`));
      return;
    }
    const { entry, dtype } = found;
    const body = await bodyOf(entry, dtype);
    if (hash !== location.hash) return; // The reader has gone on to another case.
    named.replaceChildren(element("h2", {}, entry.id), element("p", {}, entry.why), ...body);
    scrollTo(0, 0);
  }

  // The list

  const operatorField = element("select", { name: "operator" });
  const textField = element("input", { name: "text", type: "search" });
  const filters = FILTERS.map((filter) => ({ ...filter, field: element("select", { name: filter.name }) }));
  const form = element(
    "form",
    { autocomplete: "off" },
    operators.length > 1 ? labelled("Operator", operatorField) : "",
    ...filters.map(({ label, field }) => labelled(label, field)),
    labelled("Id contains", textField),
  );
  const status = element("p", { role: "status" });
  const list = element("div", { className: "case-list" });
  const more = element("button", { type: "button", className: "md-button", hidden: true }, "Show more");
  let inScope = [];
  let matching = [];

  function rowOf(entry) {
    const summary = element("summary", {}, element("code", {}, entry.id), " ", entry.why);
    const body = element("div");
    const row = element("details", {}, summary, body);
    const fill = async () => body.replaceChildren(...(await bodyOf(entry, form.elements.dtype.value)));
    row.addEventListener("toggle", () => row.open && fill().catch(showError(body)));
    return row;
  }

  function addRows() {
    const from = list.childElementCount;
    list.append(...matching.slice(from, from + ROWS_AT_A_TIME).map(rowOf));
    more.hidden = list.childElementCount === matching.length;
  }

  function applyFilters() {
    matching = inScope.filter((entry) => entry.id.includes(textField.value.trim()));
    for (const { field, valuesOf } of filters) {
      if (field.value) matching = matching.filter((entry) => valuesOf(entry).includes(field.value));
    }
    status.textContent = `Cases: ${count(matching.length)} of ${count(inScope.length)}`;
    list.replaceChildren();
    addRows();
  }

  // Each filter offers the values that the operator's cases have.
  async function showOperator() {
    const operator = operatorField.value;
    const cases = await casesOf(operator);
    if (operator !== operatorField.value) return; // Another was chosen meanwhile.
    inScope = cases
      .filter((entry) => !scope.topic || entry.topic === scope.topic)
      .filter((entry) => !scope.clause || entry.clauses.includes(scope.clause));
    for (const { field, valuesOf } of filters) {
      const offered = [...new Set(inScope.flatMap(valuesOf))].sort();
      field.replaceChildren(new Option("Any", ""), ...offered.map((value) => new Option(value)));
      restoreField(field);
    }
    applyFilters();
  }

  for (const [operator, cases] of Object.entries(scope.operators)) {
    operatorField.append(new Option(`${operator} (${count(cases)})`, operator));
  }
  [operatorField, textField].forEach(restoreField);
  root.replaceChildren(named, form, status, list, more);

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    saveForm(form);
    if (target === operatorField) showOperator().catch(showError(status));
    else applyFilters();
  });
  more.addEventListener("click", addRows);
  addEventListener("hashchange", () => showNamed().catch(showError(named)));
  showNamed().catch(showError(named));
  showOperator().catch(showError(status));
})();
