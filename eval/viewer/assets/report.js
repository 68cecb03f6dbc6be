// The report's filters, and its tabs for the sources.

const tabs = [...document.querySelector("nav").querySelectorAll("button")];
let source;

function chooseSource(tab) {
  source = tab.value;
  for (const each of tabs) each.setAttribute("aria-pressed", each === tab);
  for (const part of document.querySelectorAll(".source")) part.hidden = part.dataset.source !== source;
}

const page = {
  // A report is read for its alarms and marks. On the review page every gate is to be read.
  mostGates: 60,
  said: (run) => run.said.find((said) => said.detector === byId("detector").value),
  badges: (run) => [page.said(run)?.grade],
  counted: () => `in ${view.sought ? "all sources" : source}`,
  wanted(run) {
    const show = byId("show").value;
    const said = (view.sought || run.source === source) && page.said(run);
    if (!said) return false;
    if (show === "flip") return gradeBefore(run, said.detector);
    return !run.was && (show === "mine" ? isMine(rowOf(run)) : !show || said.grade === show);
  },
  place: () => ({ source }),
  // report.html#NAME opens on that source.
  restore(place) {
    const named = tabs.find((tab) => `#${encodeURI(tab.value)}` === location.hash);
    chooseSource(named ?? tabs.find((tab) => tab.value === place?.source) ?? tabs[0]);
  },
};

for (const tab of tabs) {
  tab.onclick = () => {
    byId("find").value = "";
    chooseSource(tab);
    applyFilters();
  };
}
start();
