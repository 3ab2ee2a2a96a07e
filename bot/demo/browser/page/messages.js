// Draws messages. `page` has `press`, `go` and `address`.

import { element } from "./elements.js";

const TAGS = { plain: "span", bold: "strong", code: "code", struck: "s" };
const drawnFrom = new WeakMap();

function run({ style, text, channel }, page) {
  if (channel) {
    return element("button", { className: style, onclick: () => page.go(channel) }, text);
  }
  return style in TAGS ? element(TAGS[style], {}, text) : element("span", { className: style }, text);
}

function prose(className, runs, page) {
  return runs.length > 0 && element("div", { className }, runs.map((each) => run(each, page)));
}

function file({ id, name, size, picture, alt }, page) {
  const href = page.address(`files/${id}`);
  if (picture) {
    const image = element("img", { src: href, alt });
    return element("a", { href, target: "_blank", className: "picture" }, image);
  }
  const bytes = element("small", {}, `${size.toLocaleString("en")} bytes`);
  return element("a", { href, download: name, className: "file" }, `📎 ${name}`, bytes);
}

function card({ colour, title, text, footer }, pictures, page) {
  const made = element(
    "div",
    { className: "card" },
    prose("title", title, page),
    prose("text", text, page),
    pictures.map((each) => file(each, page)),
    footer && element("small", {}, footer),
  );
  made.style.borderColor = colour;
  return made;
}

function control({ id, label, style, choices }, message, page) {
  if (!choices) {
    return element("button", { className: style, onclick: () => page.press(message, id) }, label);
  }
  const menu = element(
    "select",
    { ariaLabel: label },
    element("option", { value: "", disabled: true, selected: true }, label),
    choices.map((each) => element("option", { value: each.value }, each.label)),
  );
  menu.onchange = () => {
    page.press(message, id, menu.value);
    menu.selectedIndex = 0;
  };
  return menu;
}

function message({ id, author, asked, text, cards, files, rows, private: hidden }, page) {
  const pictures = files.filter((each) => each.picture);
  const row = (parts) => parts.map((each) => control(each, id, page));
  return element(
    "article",
    { className: hidden ? "private" : "" },
    asked && element("small", { className: "asked" }, element("b", {}, asked[0]), " used ", element("span", {}, asked[1])),
    element("div", { className: "author" }, author, element("span", {}, "APP")),
    prose("text", text, page),
    files.filter((each) => !each.picture).map((each) => file(each, page)),
    cards.map((each) => card(each, pictures, page)),
    rows.map((parts) => element("div", { className: "row" }, row(parts))),
    hidden && element("small", { className: "only" }, "Only you can see this"),
  );
}

// A message that has not changed stays as it is, with its focus and any open menu.
export function draw(list, messages, page) {
  const wanted = new Map(messages.map((each) => [JSON.stringify(each), each]));
  const kept = new Map();
  for (const each of [...list.children]) {
    if (wanted.has(drawnFrom.get(each))) kept.set(drawnFrom.get(each), each);
    else each.remove();
  }
  [...wanted].forEach(([source, each], index) => {
    if (kept.has(source)) return;
    const made = message(each, page);
    drawnFrom.set(made, source);
    list.insertBefore(made, list.children[index] ?? null);
  });
}
