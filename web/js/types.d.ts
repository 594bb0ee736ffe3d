// What the routes answer. docs/reference/web.md describes the routes.

/** A board as its rows of `#`, `.`, `O`, `R` and `B`. It need not be a legal one. */
export type Grid = string[];
/** Row, then column. */
export type Cell = [number, number];
export type Tilt = "L" | "R" | "U" | "D";
export type Color = "red" | "blue";

export interface Marble {
  color: Color;
  cell: Cell;
  /** It has dropped, and is drawn small, deep in the hole. */
  isSunk?: boolean;
}

export interface Roll {
  color: Color;
  from: Cell;
  to: Cell;
  stop?: "wall" | "hole" | Color;
}

export interface Step {
  tilt: Tilt;
  caption: string;
  rolls: Roll[];
  after: "won" | "lost" | "playing";
}

export interface Conclusion {
  input: string;
  outcome: "won" | "impossible" | "gave-up";
  count: number | null;
  usual_problem: number;
  /** What each problem asks to be printed. Absent if the search gave up. */
  answers?: { problem: number; limit: number | null; output: string }[];
  message: string;
  /** Says that the contest would never give it. */
  notice?: string;
  tilts: Step[];
}

export interface Tried {
  tilt: Tilt;
  result: "new" | "seen" | "lost" | "won";
  state: number | null;
  message: string;
}

export interface State {
  path: string;
  reds: Cell[];
  blues: Cell[];
  tried: Tried[];
}

export interface Trace {
  states: State[];
  message: string;
}

export interface Problem {
  number: number;
  limit: number | null;
  asks_for_count: boolean;
  asks_for_path: boolean;
  is_usual: boolean;
}

/** A teacher's file. */
export interface Task {
  name: string;
  text: string;
}

/** With neither, a judging tells the problem as the command does. */
export interface Asked {
  problem?: number | string;
  task?: Task;
}

export interface Checks {
  title: string;
  cases: { input: string; output: string }[];
}

export interface Statement {
  directions: string;
  title: string;
  limits: string;
  sections: { heading: string | null; blocks: ({ paragraph: Span[] } | { list: Span[][] })[] }[];
  samples: Sample[];
  credit: string;
}

export interface Span {
  text: string;
  code: boolean;
}

export interface Sample {
  input_heading: string;
  input: string;
  output_heading: string;
  output: string;
  note: string;
}

export interface Language {
  id: string;
  label: string;
  /** What pasted code is called in the compiler's messages. */
  file_name: string;
  extensions: string[];
  /** Why it cannot be judged here, and where it can. */
  unavailable?: string;
  /** How judging it here differs from a real judge. */
  notice?: string;
}

export interface Submission extends Asked {
  name: string;
  language: string;
  mentions?: number[];
  source: string;
  hints: string;
  boards: string;
  /** In seconds. */
  budget?: number;
}

export interface Judging {
  id: number;
  state: "waiting" | "running" | "done" | "cancelled" | "failed";
  message: string;
  done?: number;
  total?: number | null;
  /** Of `done` and `total`, if they count a download. */
  unit?: "bytes";
  /** Of a failure that may not happen again. */
  can_retry?: boolean;
  report?: Report;
  /** The same report at each higher level of hints. */
  fuller_reports?: Report[];
  fix?: Fix;
}

export interface Fix {
  result: string;
  mended: boolean;
  title: string;
  summary: string;
  /** The diff. A removed row has its old line number, and any other its new one. */
  rows: { kind: "added" | "removed" | "kept" | "gap"; line: number | null; text: string }[];
  /** The whole source, with the edits made. */
  text: string;
  out_of_time: boolean;
  edits: (Symptom & { lines: number[]; message: string })[];
  remaining: Symptom | null;
  compiler_output: string | null;
}

export interface Symptom {
  verdict: string;
  input: string;
  evidence: string;
}

export interface Report {
  source: string;
  problem: number | string;
  problem_text: string;
  directions: string;
  language_name: string | null;
  hints: string;
  verdict: string;
  verdict_text: string;
  summary: string;
  compiler_output?: string;
  counterexample?: Counterexample | null;
  diagnosis: Mistake[];
  unexplained?: Unexplained;
  warnings: Note[];
  observations: Note[];
  not_traced?: Note;
  wrong_steps: WrongStep[];
  line_not_found?: string;
  source_lines: SourceLine[];
  lines: number[];
  next: Note & { problem?: number | string };
  first_mistakes: string[];
  other_mistakes: string[];
  playbacks: Playback[];
  usage: string | null;
  grounds: string | null;
  is_explained_without_model: boolean;
  own_boards?: { input: string; expected: string; actual: string; verdict: string }[];
  own_verdicts: string[];
  offers: { problem: number | null; budget: number | null; language: string | null; fix: boolean };
}

export interface WrongStep {
  id: string;
  input: string;
  lines: number[];
  title: string;
  summary: string;
  label: string;
  mistake: string | null;
  is_on_counterexample: boolean;
  board_text: string;
  source_lines: SourceLine[];
  frames: Frame[];
  explanation?: string;
}

export interface SourceLine {
  line: number;
  before: string;
  marked: string;
  after: string;
  message: string;
  grounds: "seen" | "confirmed";
}

export interface Note {
  id: string;
  message: string;
  input?: string;
  evidence?: Counterexample;
}

export interface Counterexample {
  input: string;
  expected: string;
  actual: string;
  message?: string;
  stderr?: string;
  other_actual?: string;
  line?: number;
  frames?: Frame[];
}

export interface Mistake {
  id: string;
  message: string;
  title?: string;
  rule?: string;
  why?: string;
  look_for?: string;
  evidence?: Counterexample;
  example?: { input: string; should: Story; acts_as_if: Story };
}

export interface Story {
  title: string;
  frames: Frame[];
  ending: string;
}

/** In `rows`, `X` is both marbles on one cell. */
export interface Frame {
  tilt: Tilt | null;
  title: string;
  caption: string;
  rows: Grid;
}

export interface Unexplained {
  message: string;
  contradiction?: { message: string; input: string; answer: string; next: Frame[] };
  checklist: Check[];
  checklist_text: string;
}

export interface Check {
  title: string;
  status: string;
  status_text: string;
  input?: string;
  expected?: string;
  actual?: string | null;
}

/** One run, statement by statement. */
export interface Playback {
  input: string;
  statements: PlayedStatement[];
  scenes: Scene[];
  goes_on: boolean;
  containers: Container[];
  first_wrong: { statement: number; message: string } | null;
}

export interface PlayedStatement {
  line: number;
  values: Record<string, number | string | boolean>;
  text: string;
  call: number;
  reads_values: boolean;
  /** The expressions that the function which it calls may change unseen. */
  lent?: string[];
  follows_gap: boolean;
  scene: number | null;
}

export interface Scene {
  own: { title: string; marbles: Marble[]; caption: string };
  rules: Scene["own"];
  is_wrong: boolean;
}

export interface Container {
  id: string;
  title: string;
  /** Each is held from one statement, and no longer at another. */
  entries: { text: string; from: number; until: number; is_wrong: boolean }[];
}
