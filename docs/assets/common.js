// What the site's scripts share. They are not modules, because a page opened from disk may not load those.
const opspec = (() => {
  const root = new URL("..", document.currentScript.src);
  const loads = new Map();

  const address = (path) => new URL(path, root).href;

  // Children that are strings become text, so no id or message can turn into markup.
  function element(tag, properties = {}, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  // The data in a script that `python -m tools.site` wrote.
  function load(path) {
    if (!loads.has(path)) {
      const script = element("script", { src: address(path) });
      const loading = new Promise((resolve, reject) => {
        script.onload = () => resolve(script.data);
        script.onerror = () => {
          loads.delete(path); // So that it is tried again.
          reject(new Error(`Could not load ${path}.`));
        };
      });
      loads.set(path, loading);
      document.head.append(script);
    }
    return loads.get(path);
  }

  async function casesOf(operator) {
    const { labels, cases } = await load(`cases/${operator}/list.js`);
    return cases.map(([id, why, label, shard]) => ({ id, why, operator, shard, ...labels[label] }));
  }

  // The case that has this id, or that has a check with this id. For a check, also its dtype.
  function findCase(cases, id) {
    const whole = cases.find((entry) => entry.id === id);
    if (whole) return { entry: whole };
    const cut = id.lastIndexOf("/");
    const [caseId, dtype] = [id.slice(0, cut), id.slice(cut + 1)];
    const entry = cases.find((other) => other.id === caseId && other.dtypes.includes(dtype));
    return entry && { entry, dtype };
  }

  const caseAddress = (operator, id) => address(`cases/${operator}/index.html#${encodeURI(id)}`);

  // A form's settings go into the page's address, so that Back, a reload and a link all bring them back.
  function saveForm(form) {
    const filled = [...new FormData(form)].filter(([, value]) => value !== "");
    const url = Object.assign(new URL(location), { search: new URLSearchParams(filled) });
    history.replaceState(null, "", url);
  }

  function restoreField(field) {
    const value = new URLSearchParams(location.search).get(field.name);
    const offered = !field.options || [...field.options].some((option) => option.value === value);
    if (value !== null && offered) field.value = value;
  }

  return { address, caseAddress, casesOf, element, findCase, load, restoreField, saveForm };
})();
