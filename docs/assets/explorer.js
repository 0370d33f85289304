// Shows which inputs feed each output of a 2-D conv or conv_transpose. All geometry is in `axis`.
(() => {
  const AXES = ["height", "width"];
  const FIELDS = [
    // name, label, least, most, first values
    ["size", "Input size", 1, 12, [5, 6]],
    ["kernel", "Kernel", 1, 5, [2, 3]],
    ["stride", "Stride", 1, 4, [2, 1]],
    ["dilation", "Dilation", 1, 4, [1, 2]],
    ["begin", "Pad at begin", 0, 5, [1, 1]],
    ["end", "Pad at end", 0, 5, [0, 1]],
    ["extra", "Output padding", 0, 3, [0, 0]],
  ];
  const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const range = (from, to) => Array.from({ length: Math.max(to - from, 0) }, (_, at) => from + at);

  // One axis: its output extent, the cells to draw on each side, and for an output its [input, tap] pairs.
  function axis({ size, kernel, stride, dilation, begin, end, extra }, transposed) {
    const image = (position, tap) => position * stride - begin + tap * dilation;
    const reach = dilation * (kernel - 1) + 1 - begin - end;
    const taps = range(0, kernel);
    if (!transposed) {
      const extent = Math.floor((size - reach) / stride) + 1;
      return {
        size,
        extent,
        inputs: range(-begin, size + end),
        outputs: range(0, extent),
        feeds: (o) => taps.map((t) => [image(o, t), t]),
        fault: extent < 1 && "the dilated kernel does not fit the padded input",
      };
    }
    const extent = (size - 1) * stride + reach + extra;
    return {
      size,
      extent,
      inputs: range(0, size),
      // With the cells that the pads crop. Output padding takes back as many of those at the end.
      outputs: range(-begin, extent + Math.max(end - extra, 0)),
      feeds: (i) => range(0, size).flatMap((o) => taps.filter((t) => image(o, t) === i).map((t) => [o, t])),
      fault:
        (extra >= Math.max(stride, dilation) && "output padding must be under the stride or the dilation") ||
        (extent < 1 && "the pads leave no output"),
    };
  }

  const root = document.getElementById("explorer");
  const numberFields = ([name, label, least, most, values]) =>
    AXES.map(
      (along, at) =>
        `<input type="number" required name="${name}-${along}" aria-label="${label}, ${along}"
          min="${least}" max="${most}" value="${values[at]}">`,
    ).join("");
  root.innerHTML = `
    <form autocomplete="off">
      <select name="op" aria-label="Operator"><option>conv</option><option>conv_transpose</option></select>
      <span></span>${AXES.map((along) => `<span>${along}</span>`).join("")}
      ${FIELDS.map((field) => `<span>${field[1]}</span>${numberFields(field)}`).join("")}
    </form>
    <div class="grids">
      <div><p id="input-title"></p><div class="grid input" aria-hidden="true"></div></div>
      <div><p id="output-title"></p><div class="grid output" role="grid" aria-labelledby="output-title"></div></div>
    </div>
    <p class="terms" role="status"></p>`;
  const [form, grids, input, output, terms] = ["form", ".grids", ".input", ".output", ".terms"].map((part) =>
    root.querySelector(part),
  );
  let axes;
  let chosen = [1, 1];

  const cellAt = (grid, at) => grid.querySelector(`[data-at="${at}"]`);
  const inside = (at) => at.every((i, along) => i >= 0 && i < axes[along].size);
  const kept = (at) => at.every((i, along) => i >= 0 && i < axes[along].extent);

  function fill(grid, [rows, columns], attributes) {
    const cells = (row) => columns.map((column) => `<div data-at="${row},${column}" ${attributes([row, column])}></div>`);
    grid.innerHTML = rows.map((row) => `<div role="row">${cells(row).join("")}</div>`).join("");
  }

  function choose(at) {
    chosen = at.map((i, along) => Math.min(Math.max(i, 0), axes[along].extent - 1));
    for (const cell of input.querySelectorAll(".lit")) {
      cell.classList.remove("lit");
      cell.textContent = "";
    }
    const before = output.querySelector(".lit");
    const now = cellAt(output, chosen);
    const hadFocus = output.contains(document.activeElement);
    if (before) Object.assign(before, { className: "", tabIndex: -1 });
    Object.assign(now, { className: "lit", tabIndex: 0 });
    if (hadFocus) now.focus();

    const products = [];
    for (const [row, tapRow] of axes[0].feeds(chosen[0])) {
      for (const [column, tapColumn] of axes[1].feeds(chosen[1])) {
        const cell = cellAt(input, [row, column]);
        cell.classList.add("lit");
        cell.textContent = `${tapRow},${tapColumn}`;
        if (inside([row, column])) products.push(`x[${row},${column}]·w[${tapRow},${tapColumn}]`);
      }
    }
    terms.textContent = `y[${chosen}] = ${products.join(" + ") || "0"}`;
  }

  function redraw() {
    const transposed = form.op.value === "conv_transpose";
    for (const along of AXES) form[`extra-${along}`].disabled = !transposed;
    const wrong = form.querySelector("input:invalid");
    let fault = wrong && `${wrong.getAttribute("aria-label")}: give a whole number from ${wrong.min} to ${wrong.max}.`;
    if (!fault) {
      const settings = (along) => FIELDS.map(([name]) => [name, form[`${name}-${along}`].valueAsNumber]);
      axes = AXES.map((along) => axis(Object.fromEntries(settings(along)), transposed));
      const at = axes.findIndex((one) => one.fault);
      fault = at >= 0 && `Refused: along the ${AXES[at]}, ${axes[at].fault}.`;
    }
    grids.hidden = Boolean(fault);
    if (fault) {
      terms.textContent = fault;
      return;
    }
    root.querySelector("#input-title").textContent = `Input x, ${axes.map((one) => one.size).join(" × ")}`;
    root.querySelector("#output-title").textContent = `Output y, ${axes.map((one) => one.extent).join(" × ")}`;
    const outputCell = (at) => (kept(at) ? `role="gridcell" aria-label="y[${at}]"` : 'class="cropped"');
    fill(input, axes.map((one) => one.inputs), (at) => (inside(at) ? "" : 'class="pad"'));
    fill(output, axes.map((one) => one.outputs), outputCell);
    // The style sheet sizes the cells so that both grids fit the screen, side by side.
    const [height, width] = axes;
    grids.style.setProperty("--rows", Math.max(height.inputs.length, height.outputs.length));
    grids.style.setProperty("--columns", width.inputs.length + width.outputs.length);
    choose(chosen);
  }

  form.addEventListener("input", redraw);
  form.addEventListener("change", () => opspec.saveForm(form));
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const pointing of ["pointermove", "click"]) {
    output.addEventListener(pointing, ({ target }) => {
      if (target.matches("[role=gridcell]:not(.lit)")) choose(target.dataset.at.split(",").map(Number));
    });
  }
  output.addEventListener("keydown", (event) => {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    choose(chosen.map((i, along) => i + STEPS[event.key][along]));
  });
  [...form.elements].forEach(opspec.restoreField);
  redraw();
})();
