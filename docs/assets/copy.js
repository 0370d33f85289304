// The copy button of a terminal session takes the commands alone: no prompt, and no output.
(() => {
  const COMMAND = /^\$ ((?:.*\\\n)*.*)/gm; // A line that ends in a backslash goes on.

  for (const code of document.querySelectorAll(".language-console code")) {
    const commands = [...code.textContent.matchAll(COMMAND)].map((found) => found[1]);
    code.dataset.copy = commands.join("\n"); // The theme copies this in place of the text.
  }
})();
