// Who is looking and where, and all talk with the demo's server.

import { notify, startComposer } from "./composer.js";
import { byId, element } from "./elements.js";
import { openForm } from "./form.js";
import { draw } from "./messages.js";

const POLL_MILLISECONDS = 2000;
const STOPPED = "The demo has stopped. Start it again, and open the address that it prints.";
const PLACES = { table: "# table", spare: "# spare", dm: "DM" };
const [seats, scroller, list] = ["seat", "scroller", "messages"].map(byId);
const read = new Map(); // how many messages each seat has seen in each place
const tabs = {};
let [seat, place] = ["fighter", "table"];
let looks = 0; // so that a slow answer is dropped once there is a newer question
let waiting = 0;

const address = (path) => `${seat}/${place}/${path}`;
const toLatest = () => (scroller.scrollTop = 0); // its column is reversed

async function ask(path, act) {
  const how = act && { method: "POST", body: JSON.stringify(act) };
  const response = await fetch(address(path), how).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!answer) throw new Error(response ? `That failed: ${response.statusText}.` : STOPPED);
  if (answer.error) throw new Error(answer.error);
  return answer;
}

async function look() {
  const question = ++looks;
  const view = await ask("view");
  if (question !== looks) return;
  if (seats.length === 0) {
    seats.append(...view.seats.map((name) => element("option", { selected: name === seat }, name)));
  }
  read.set(address(""), view.counts[place]);
  for (const [name, tab] of Object.entries(tabs)) {
    const unread = view.counts[name] - (read.get(`${seat}/${name}/`) ?? 0);
    tab.lastChild.textContent = unread > 0 ? unread : "";
  }
  list.dataset.place = place;
  draw(list, view.messages, page);
}

async function busyWith(work) {
  waiting += 1;
  list.ariaBusy = true;
  notify("");
  try {
    await work();
  } finally {
    list.ariaBusy = --waiting > 0;
  }
}

const act = (what) =>
  busyWith(async () => {
    const { form } = await ask("act", what);
    if (form) openForm(form, (values) => act({ type: "fill", values }));
    await look();
    toLatest();
  });

const complain = (error) => notify(error.message);

function turnTo(nextSeat, nextPlace) {
  [seat, place] = [nextSeat, nextPlace];
  for (const [name, tab] of Object.entries(tabs)) tab.ariaCurrent = name === place;
  list.replaceChildren();
  busyWith(look).then(toLatest, complain);
}

const page = {
  address,
  go: (name) => turnTo(seat, name),
  press: (message, control, choice) => act({ type: "press", message, control, choice }).catch(complain),
  suggest: (line) => ask(`suggest?${new URLSearchParams({ line })}`),
  type: (line, file) => act({ type: "type", line, file }),
};

for (const [name, label] of Object.entries(PLACES)) {
  tabs[name] = element("button", { onclick: () => page.go(name) }, label, element("b"));
}
byId("places").append(...Object.values(tabs));
seats.onchange = () => turnTo(seats.value, place);
startComposer(page);
turnTo(seat, place);
setInterval(() => waiting || document.hidden || look().catch(complain), POLL_MILLISECONDS);
