import type { Cell, Deduction, Domino, Step } from "./protocol";

const cell = ([row, column]: Cell): string => `r${row + 1}c${column + 1}`;
const place = (domino: Domino): string => domino.map(cell).join("-");
const move = (step: Step): string =>
  step.other ? place([step.cell, step.other]) : cell(step.cell);

export const english = {
  tagline: "Watch a backtracking search, or play with hints.",
  otherLanguage: "한국어",
  views: { bishops: "Bishops", dominoes: "Dominoes" },
  modes: { solve: "Solve", watch: "Watch", play: "Play" },
  board: "Board",
  failure: (reason: string, line?: number, column?: number): string =>
    line ? `Line ${line}, column ${column}: ${reason}` : reason,
  copyLink: "Copy link",
  copied: "Link copied.",
  copyByHand: "Copy the link from the address bar.",
  tooLongForLink: "This board is too long for a link.",
  tooLarge: "This board is too large to draw. Its answer is still exact.",
  cancel: "Cancel",
  cancelled: "Cancelled",
  working: "Working…",
  retry: "Try again",
  cell,

  bishopsAbout: "How many bishops fit with none attacking another? (Baekjoon 1799)",
  bishopsFormat: "1 is free, 0 a hole and # a wall. Attacks pass over holes and stop at walls.",
  squares: ["free", "hole", "wall"],
  bishop: "bishop",
  mostBishops: "bishops at most",
  editHelp: "Click a cell to make it free, a hole (×) or a wall.",
  showCover: "Show the proof",
  coverHelp: (lines: number): string =>
    `These ${lines} lines pass through every free cell, and each can hold only one bishop.`,
  fullBoard: "Full 10×10",
  example: "Example",
  nodesHeading: "Search nodes on this board",
  methods: { plain: "Plain search", split: "Split by colour", matching: "Matching" },
  capped: (nodes: string): string => `over ${nodes} (capped)`,
  bishopCode: [
    "search(first):",
    "  if this is the most yet: record it",
    "  for each free cell from first on:",
    "    if it is attacked: skip it",
    "    place a bishop; search(next cell)",
    "    take the bishop back",
  ],
  bishopStep: (step: Step): string =>
    ({
      try: `Try ${cell(step.cell)}.`,
      place: `${cell(step.cell)} is safe: place a bishop.`,
      reject: `${cell(step.cell)} is attacked from ${cell(step.other ?? step.cell)}.`,
      undo: `No cells are left, so take back ${cell(step.cell)}.`,
      solution: `A new record: ${step.placed}.`,
    })[step.action],
  bestSoFar: "Best so far",

  dominoesAbout: "Cut the grid into one full set of dominoes. (Baekjoon 1553, Dominosa)",
  dominoesFormat: "Rows of pips with # for holes, a Tatham ID, a pzpr link, or JSON.",
  size: "Size",
  double: (order: number): string => `Double-${order}`,
  grade: "Grade",
  grades: {
    trivial: "trivial",
    basic: "basic",
    hard: "hard",
    extreme: "extreme",
    search: "needs search",
  },
  generate: "New puzzle",
  layouts: (isOne: boolean): string => (isOne ? "layout" : "layouts"),
  unbalanced: "Some pips appear more often than others.",
  previous: "Previous",
  next: "Next",
  layoutNumber: (index: number): string => `Layout ${index}`,
  theSet: "The set",
  dominoCode: [
    "search():",
    "  if all is covered: count a layout",
    "  pair first open cell right, then down:",
    "    if it is taken or used: skip it",
    "    lay the domino; search()",
    "    take the domino back",
  ],
  dominoStep: (step: Step): string =>
    ({
      try: `Try pairing ${cell(step.cell)} with the cell ${step.other?.[0] === step.cell[0] ? "to its right" : "below"}.`,
      place: `Lay a domino on ${move(step)}.`,
      reject:
        step.reason === "used"
          ? "That domino is already used."
          : step.reason === "covered"
            ? "That cell is already covered."
            : "There is no cell there.",
      undo: `Nothing more follows, so take back ${move(step)}.`,
      solution: "Every cell is covered: a layout.",
    })[step.action],
  layoutsSoFar: "Layouts so far",

  method: "Search",
  run: "Run",
  pause: "Pause",
  back: "Step back",
  forward: "Step forward",
  speed: "Speed",
  perSecond: (steps: string): string => `${steps} steps a second`,
  position: "Position",
  step: "Step",
  nodes: "Nodes",
  notStarted: "Press Run, or step forward.",
  finished: "The search is over.",

  playHelp:
    "Drag between two cells, or click one and then its neighbour. Click a domino to lift it. By keyboard: arrows move, and Enter then an arrow lays one.",
  hint: "Hint",
  undo: "Undo",
  clear: "Clear",
  highlight: "Highlight a pip",
  joinedTo: (other: Cell): string => `joined to ${cell(other)}`,
  progress: (laid: number, all: number): string => `${laid} of ${all} laid`,
  duplicates: "The dominoes marked ! are the same.",
  solved: "Solved!",
  mistake: (domino: Domino): string =>
    `The domino on ${place(domino)} leads to no layout. Lift it.`,
  guess: (domino: Domino): string =>
    `No rule applies here. One layout has a domino on ${place(domino)}.`,
  noHint: "No rule applies here, and no layout was found.",
  deduction: (step: Deduction): string => step.reason,
};
