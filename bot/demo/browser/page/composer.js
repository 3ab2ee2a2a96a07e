// The box that commands are typed in, with its suggestions and its attached file.

import { byId, element } from "./elements.js";

const MOST_MEGABYTES = 10;
const [line, list, chooser, chip] = ["line", "suggestions", "file", "attached"].map(byId);
let offered = [];
let marked = -1;
let asked = 0; // so that a slow answer is dropped once there is a newer question

export function notify(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = !text;
}

function showAttached() {
  const [file] = chooser.files;
  chip.hidden = !file;
  chip.textContent = file ? `📎 ${file.name} ✕` : "";
}

function detach() {
  chooser.value = "";
  showAttached();
}

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Attach it again.`));
    reader.readAsDataURL(file);
  });
}

function mark(index) {
  marked = index;
  [...list.children].forEach((each, at) => (each.ariaSelected = at === index));
  line.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  list.children[index]?.scrollIntoView({ block: "nearest" });
}

// `page` has `suggest` and `type`.
export function startComposer(page) {
  function offer(suggestions) {
    asked += 1;
    offered = suggestions;
    const rows = offered.map((each, index) =>
      element(
        "div",
        { id: `suggestion-${index}`, role: "option", onclick: () => pick(each) },
        each.label,
        element("small", {}, each.detail),
      ),
    );
    list.replaceChildren(...rows);
    list.hidden = rows.length === 0;
    list.scrollTop = 0;
    line.ariaExpanded = !list.hidden;
    mark(-1);
  }

  async function suggest() {
    const question = ++asked;
    const found = await page.suggest(line.value).catch(() => []);
    if (question === asked) offer(found);
  }

  function pick(suggestion) {
    line.value = suggestion.line;
    line.focus();
    line.scrollLeft = line.scrollWidth;
    offer([]);
    suggest();
  }

  line.oninput = () => {
    notify("");
    mark(-1);
    suggest();
  };
  line.onblur = () => offer([]);
  list.onmousedown = (event) => event.preventDefault(); // the box keeps the focus
  line.onkeydown = (event) => {
    const count = offered.length;
    if (count === 0) return;
    if (event.key === "ArrowDown") mark((marked + 1) % count);
    else if (event.key === "ArrowUp") mark((Math.max(marked, 0) + count - 1) % count);
    else if (event.key === "Escape") offer([]);
    else if (event.key === "Tab" && !event.shiftKey) pick(offered[Math.max(marked, 0)]);
    else if (event.key === "Enter" && marked >= 0) pick(offered[marked]);
    else return;
    event.preventDefault();
  };

  byId("attach").onclick = () => chooser.click();
  chip.onclick = detach;
  chooser.onchange = () => {
    const tooLarge = chooser.files[0]?.size > MOST_MEGABYTES * 2 ** 20;
    notify(tooLarge ? `A file may be up to ${MOST_MEGABYTES} MB.` : "");
    if (tooLarge) return detach();
    showAttached();
    line.value ||= "/referee import ";
    line.focus();
  };

  byId("composer").onsubmit = async (event) => {
    event.preventDefault();
    const [text, [file]] = [line.value, chooser.files];
    if (!text.trim()) return;
    offer([]);
    line.value = "";
    try {
      await page.type(text, file && (await encoded(file)));
      if (file) detach();
    } catch (error) {
      line.value ||= text;
      notify(error.message);
    }
  };
}
