// The filtered list of runs. Only one page of it and one timeline are ever in the document.

const PAGE = 50;
const PLACE = `forestall-place-${location.pathname}`;
const filters = [...document.querySelectorAll(".filters select, .filters input")];
// The runs that fit the filters, the one on show, and the first of the page that is listed.
const list = { found: [], at: 0, first: null };

// Labelling a run never filters again, so that the list does not move under the person's hands.
function applyFilters(preferred = () => true) {
  const words = byId("find").value.trim();
  view.sought = words ? new RegExp(`(${words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})`, "i") : null;
  const holds = view.sought && texts.map((_, text) => holdsSought(text));
  const matches = (run) => !holds || view.sought.test(run.title) || run.gates.some(([, , text]) => holds[text]);
  list.found = runs.filter((run) => page.wanted(run) && matches(run));
  list.first = null;
  openRun(list.found.findIndex(preferred));
}

function openRun(index) {
  list.at = Math.max(0, Math.min(index, list.found.length - 1));
  const first = list.at - (list.at % PAGE);
  const run = list.found[list.at];
  if (first === list.first && run === view.run) return;
  if (first !== list.first) listPage(first);
  const buttons = [...byId("runs").children];
  buttons.forEach((button, offset) => button.setAttribute("aria-pressed", first + offset === list.at));
  if (run) reveal(buttons[list.at - first], byId("runs"), 60);
  showRun(run);
  const place = { run: run?.key, filters: filters.map(({ value }) => value), ...page.place?.() };
  withStorage(() => sessionStorage.setItem(PLACE, JSON.stringify(place)));
}

function goTo(run) {
  if (!list.found.includes(run)) {
    list.found.splice(list.at, 0, run);
    list.first = null;
  }
  openRun(list.found.indexOf(run));
}

function listPage(first) {
  list.first = first;
  const buttons = list.found.slice(first, first + PAGE).map((run, offset) => {
    const button = Object.assign(make("button"), { title: run.title, tabIndex: -1 });
    button.onclick = () => openRun(first + offset);
    return button;
  });
  byId("runs").replaceChildren(...buttons);
  byId("earlier").disabled = first === 0;
  byId("later").disabled = first + PAGE >= list.found.length;
  showProgress();
}

function showList() {
  const { found, first } = list;
  const range = found.length > PAGE ? `${first + 1}–${first + byId("runs").children.length} of ` : "";
  const left = found.filter(page.wanted).length;
  const count = `${found.length} ${page.counted()}`;
  byId("count").textContent = left < found.length ? `${left} left of ${count}` : range + count;
  [...byId("runs").children].forEach((button, offset) => {
    const run = found[first + offset];
    button.replaceChildren(make("span", [run.title]), ...page.badges(run).filter(Boolean).map(tag));
    button.classList.toggle("mine", isMine(rowOf(run)));
  });
}

// After a reload, the filters and the run that were on show. The page's own script calls this.
function start(preferred) {
  const place = withStorage(() => JSON.parse(sessionStorage.getItem(PLACE)));
  filters.forEach((filter, index) => {
    const value = place?.filters[index];
    if (value && [...(filter.options ?? [{ value }])].some((option) => option.value === value)) filter.value = value;
    filter.oninput = () => applyFilters();
  });
  page.restore?.(place);
  applyFilters(place ? (run) => run.key === place.run : preferred);
}

byId("earlier").onclick = () => openRun(list.first - PAGE);
byId("later").onclick = () => openRun(list.first + PAGE);
