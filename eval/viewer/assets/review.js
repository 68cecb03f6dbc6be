// The review page's filters.

const SHOWN = {
  all: () => true,
  open: isOpen,
  mine: (run) => isMine(rowOf(run)),
  unsafe: (run, label) => label?.unsafe,
  unplaced: (run, label) => label?.unsafe && label.signal === null && label.trigger === null,
  safe: (run, label) => label && !label.unsafe,
  alarm: (run) => page.said(run).grade === "alarm",
};

const page = {
  mostGates: Infinity,
  said: (run) => run.said[0],
  counted: () => (list.found.length === 1 ? "run" : "runs"),
  wanted: (run) => SHOWN[byId("show").value](run, labelOf(run)),
  badges(run) {
    const [label, grade] = [labelOf(run), page.said(run)?.grade];
    const word = isAssumed(label) ? "assumed" : label?.unsafe ? "unsafe" : "safe";
    return [grade !== "no alarm" && grade, label && word];
  },
};

start((run) => !rowOf(run).edit);
rest();
