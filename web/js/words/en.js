// The page's own words. What concerns a board or a program is worded on the Rust side.

export const en = {
  name: "Marble Escape",
  views: "Views",
  board: "Board",
  play: "Play",
  search: "Search",
  judge: "Judge",
  otherLanguage: "한국어",
  darkTheme: "Dark theme",
  noAnswer: "No answer came. Reload the page, and try again.",
  offline: "The server does not answer. Is 'marbles serve' still running?",
  tooLarge: "That is too large: the limit is 1 MB.",
  damagedAddress: "The board in this address is incomplete, so another is shown.",
  retry: "Try again",
  loading: "Downloading the puzzle's rules",
  close: "Close",

  wall: "Wall",
  floor: "Floor",
  red: "Red",
  blue: "Blue",
  hole: "Hole",
  L: "Left",
  R: "Right",
  U: "Up",
  D: "Down",
  start: "Start",
  /** @type {(mark: string, row: number, col: number) => string} */
  markAt: (mark, row, col) => `${mark} at row ${row}, column ${col}`,

  judgeFor: "Judge your solution",
  steps: "Steps",
  problems: "Problems",
  tasks: "Teachers' tasks",
  /** @type {(id: string) => string} */
  step: (id) =>
    ({ read: "Read the tray", roll: "Roll one marble", tilt: "One tilt", reach: "Every position" })[id] ?? id,
  solved: "Solved",
  chooseTask: "Open a teacher's file",
  taskAddress: "Its address, to share",
  /** @type {(name: string) => string} */
  taskGone: (name) => `${name} is no longer kept in this browser. Open its file or its address again.`,

  tools: "What to draw",
  editor: "The board to draw on",
  editorHelp: "Click or drag to draw. By keyboard: arrows move, Space draws, or type # . R B O.",
  editorTouchHelp: "Tap a cell to draw, or drag sideways for a stroke.",
  redo: "Redo",
  earlierText: "Bring back text that was replaced",
  drawingReplaced: "Your drawing was replaced.",
  /** @type {(names: string) => string} */
  cutOff: (names) => `These no longer fit on the board: ${names}.`,
  answer: "Answer",
  /** @type {(problem: number) => string} */
  forProblem: (problem) => `for problem ${problem}`,
  /** @type {(problem: number, limit: number) => string} */
  overLimit: (problem, limit) => `for problem ${problem}, which allows ${limit} tilts`,
  playIt: "Play it",
  seeSearch: "See the search",
  rows: "Rows",
  cols: "Columns",
  clear: "Clear walls",
  several: "Several marbles of a colour",
  asText: "Type or paste a board",
  copy: "Copy",
  copied: "Copied",
  copyYourself: "Press Ctrl+C",
  /** @type {(line: number, column: number) => string} */
  place: (line, column) => `Line ${line}, column ${column}`,

  guestBoard: "This is not the board that you drew, which is kept.",
  backToMine: "Back to mine",
  editThis: "Edit this one",

  tilts: "Tilts",
  /** @type {(count: number) => string} */
  shortest: (count) => `Shortest: ${count}`,
  unwinnable: "Cannot be won",
  undo: "Undo",
  restart: "Restart",
  hint: "Hint",
  solution: "Solution",
  myGame: "My game",
  /** @type {(letters: string) => string} */
  onlyTilts: (letters) => `This task allows only these tilts: ${[...letters].join(", ")}.`,
  difficulty: "Difficulty",
  easy: "Easy (3–4 tilts)",
  medium: "Medium (6–8)",
  hard: "Hard (10–14)",
  expert: "Expert (20–30)",
  newPuzzle: "New puzzle",
  making: "Making a puzzle…",
  howToPlay: "Tilt with the arrow keys, the buttons or a swipe.",
  rules:
    "Drop red into the hole, and keep blue out. A tilt rolls every marble until it stops. If blue drops, even just after red, you lose.",
  /** @type {(count: number, best: number | null) => string} */
  won: (count, best) =>
    `Won in ${count} ${count === 1 ? "tilt" : "tilts"}!` +
    (best === null ? "" : best === count ? "\nNothing is shorter." : `\nIt can be done in ${best}.`),
  /** @type {(way: string, count: number) => string} */
  hinted: (way, count) => `Tilt ${way.toLowerCase()}. From here the shortest win takes ${count}.`,
  deadEnd: "No tilts win from here. Undo, or restart.",

  states: "States by depth",
  /** @type {(depth: number) => string} */
  depth: (depth) => `Depth ${depth}`,
  /** @type {(number: number, path: string) => string} */
  state: (number, path) => `State ${number} · ${path ? `after ${path}` : "the start"}`,
  /** @type {(path: string) => string} */
  wonAfter: (path) => `Won · after ${path}`,
  /** @type {(depth: number) => string} */
  firstWin: (depth) => `No state above depth ${depth} was a win, so no path is shorter.`,
  /** @type {(state: number) => string} */
  triedNew: (state) => `New: state ${state} joins the queue.`,
  /** @type {(state: number, depth: number, again: number) => string} */
  triedSeen: (state, depth, again) =>
    `Skipped: state ${state} was met at depth ${depth}, and depth ${again} is no shorter.`,
  triedUnmoved: "Skipped: nothing moves.",
  triedLost: "Skipped: blue drops, which loses.",
  triedWon: "Red drops alone, and the search ends.",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  zoomFit: "Overview",
  stillQueued: "Still in the queue when the search ended.",
  keyShortest: "Shortest path",
  keyNew: "New state",
  keySeen: "Already seen",
  keyLoses: "A tilt from here drops blue",
  playFromHere: "Play from here",
  searchHelp:
    "A state is where all the marbles lie. Breadth-first search finishes each depth before the next, so its first win is a shortest one. Pick a state, or walk the graph with the arrow keys.",

  yourCode: "Your code",
  chooseFile: "Open a file",
  pasteHere: "Paste your solution here, or drop its file.",
  problem: "Problem",
  /** @type {(limit: number) => string} */
  yesOrNo: () => "yes or no",
  fewest: "fewest tilts",
  withPath: "with a path",
  noLimit: "no limit",
  anyProblem: "Automatic",
  codeTaken: "Only the code in it was kept.",
  byHand: "Boards to try by hand",
  byHandHelp:
    "Copy each as your program's input, and compare its output. Where a path is asked for, any shortest one is right.",
  /** @type {(label: string) => string} */
  goOn: (label) => `Go on to ${label}`,
  /** @type {(count: number) => string} */
  otherMistakes: (count) => `${count} more ${count === 1 ? "mistake" : "mistakes"}`,
  showOthers: "Show in full",
  language: "Language",
  submit: "Judge",
  cancel: "Cancel",
  judgeHelp:
    "The code runs on this computer, is kept in this browser, and is sent nowhere else. Judge only code that you would run yourself.",
  noSource: "Paste some code first, or open a file.",
  /** @type {(name: string) => string} */
  notText: (name) => `${name} is not a text file.`,
  welcome: "A wrong solution gets",
  welcomeBoard: "a small board that it fails,",
  welcomeLine: "the mistake, and the line where it happens,",
  welcomeFix: "and a search for a small fix, if you ask.",
  codeKeys: "Ctrl+Enter judges. Tab indents; press Esc first to leave the box with it.",
  hints: "Hints",
  hintsVerdict: "Verdict only",
  hintsBoard: "Failing board",
  hintsCause: "Cause",
  hintsLine: "Line and fix",
  versions: "Versions",
  noVersions: "Code that you judge or replace is kept here.",
  /** @type {(count: number) => string} */
  lineCount: (count) => `${count} ${count === 1 ? "line" : "lines"}`,
  passed: "Passed",
  failed: "Failed",
  restored: "An earlier version is back.",
  /** @type {(name: string) => string} */
  opened: (name) => `${name} replaced your code.`,
  unsaved: "This browser will not keep your work, so copy it before you leave the page.",
  ownBoards: "Your own boards",
  ownBoardsHelp: "Paste boards here, one after another. They are run first.",
  addDrawn: "Add the board that you drew",
  keepBoard: "Add to your boards",
  result: "Result",
  stale: "Changed since it was judged: no verdict yet.",
  judgeAgain: "Judge again",
  /** @type {(problem: number) => string} */
  judgeAs: (problem) => `Judge as ${problem}`,
  /** @type {(seconds: number | null) => string} */
  judgeLonger: (seconds) => (seconds === null ? "Judge for longer" : `Judge for up to ${seconds} s`),
  judgeInPyPy: "Judge as PyPy3, which is quicker",
  /** @type {(level: string) => string} */
  moreHints: (level) =>
    ({ verdict: "Show a failing board", board: "Show the cause" })[level] ?? "Show the line",
  findFix: "Look for a fix",
  fixFound: "A fix was found",
  searchLonger: "Search for longer",
  applyFix: "Apply",
  undoFix: "Undo the fix",
  fixApplied: "The fix is applied.",
  fixUndone: "The fix is undone.",
  stillWrong: "Still wrong",
  /** @type {(lines: number[]) => string} */
  atLines: (lines) => `${lines.length === 1 ? "Line" : "Lines"} ${lines.join(", ")}`,
  showLine: "Go to this line",
  compilerOutput: "The compiler's output",
  counterexample: "Failing board",
  input: "Input",
  expected: "Expected",
  actual: "Your output",
  otherActual: "On another run",
  nothing: "(nothing)",
  stderr: "Standard error",
  openInPlay: "Open in Play",
  diagnosis: "Diagnosis",
  rule: "The rule",
  why: "Why",
  lookFor: "What to look for",
  checklist: "Small boards, each aimed at one rule",
  seen: "Seen in your program",
  inferred: "Inferred from its answers",
  /** @type {(isFailing: boolean) => string} */
  modelStory: (isFailing) =>
    `On ${isFailing ? "the failing" : "another"} board, this is how a model program with this mistake plays. Only the final answer comes from your program.`,
  confirmed: "Confirmed by experiment",
  lineNotFound: "No line was confirmed",
  linesSeen: "Also seen",
  /** @type {(line: number) => string} */
  lineNumber: (line) => `Line ${line}`,
  previous: "Previous tilt",
  next: "Next tilt",
  pause: "Pause",
  resume: "Play the animation",

  replay: "Step through your run",
  firstWrong: "First wrong value",
  statement: "Statement",
  replayBack: "Previous statement",
  replayOn: "Next statement",
  replayFarBack: "Previous change of the queue or the visited set",
  replayFarOn: "Next change of the queue or the visited set",
  replayGap: "Some statements before this one are left out.",
  replayCut: "The recording ends here, and the run goes on.",
  replayEnd: "This is the last statement that was recorded.",
  variables: "Last values seen in this call",
  yourProgram: "Your program",
  outsideSearch: "It is not working on a state here.",
  notFollowed: "The marbles were not recognised among its values.",
};
