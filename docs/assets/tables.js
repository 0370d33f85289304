// A table that is too wide for the page is stacked: each row becomes a block, with the headings as labels.
(() => {
  const article = document.querySelector("article");
  const tables = [...article.querySelectorAll("table:not([class])")];

  for (const table of tables) {
    const headings = [...table.querySelectorAll("th")].map((heading) => heading.textContent);
    for (const cell of table.querySelectorAll("td")) cell.dataset.label = headings[cell.cellIndex];
  }

  function stackWideTables() {
    for (const table of tables) delete table.dataset.stacked;
    const edge = article.getBoundingClientRect().right;
    const wide = tables.filter((table) => table.rows[0].getBoundingClientRect().right > edge + 1);
    for (const table of wide) table.dataset.stacked = "";
  }

  stackWideTables();
  document.fonts.ready.then(stackWideTables);
  addEventListener("resize", stackWideTables);
})();
