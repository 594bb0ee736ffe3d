// The messages between the page, the judge and the sandbox. crates/browser/src/protocol.rs has the judge's side.

/** What a program printed. The tail is empty unless something is omitted. */
export type Output = { head: string; omitted: number; tail: string };
export type Lang = "en" | "ko";
export type Runtime = "python" | "node" | "wasm";
// biome-ignore lint/suspicious/noExplicitAny: each route has its own, typed where web/js/api.js asks for it
export type Reply = { status: number; answer: any };

/** A file of the site that is fetched on first use. Its name holds a hash of its bytes. */
export type Download = { file: string; bytes: number };

/** What a sandbox can run: a script's text, or a compiled module. */
export type Program = {
  runtime: Runtime;
  name: string;
  code: string | Uint8Array<ArrayBuffer>;
  catches?: boolean;
};

export type Compilation = {
  /** The compiler, and the flags that every step takes. */
  command: string[];
  /** The arguments that compile and link `files` into `main.wasm`. */
  inputs: string[];
  files: Record<string, string>;
  /** Includes that are compiled once, and read before the source. */
  header: string;
  /** Whether a throw may be meant to be caught, so that a run which throws shows nothing. */
  catches: boolean;
};

export type Build = { refusal: string } | { code: Uint8Array<ArrayBuffer> };

export type Setting = {
  /** The files that hold a copy of the input. */
  input_files: string[];
  memory_bytes: number;
  output_bytes: number;
};

export type Batch = Setting & {
  program: number;
  inputs: string[];
  /** A real judge's limit for one run. */
  seconds: number;
  seconds_left: number;
  is_fresh: boolean;
  looks_up_lines: boolean;
};

export type Ending = { exit: number } | { signal: number } | "time" | "memory" | "output";

export type Run = {
  ending: Ending;
  stdout: Output;
  stderr: Output;
  seconds: number;
  has_read_stdin: boolean;
  is_warm: boolean;
  /** The files that it wrote. */
  files: Record<string, string>;
  /** What it used that a browser lacks. Such a run says nothing of the program. */
  lacks?: string;
  /** The calls that a module crashed in. */
  offsets?: number[];
  /** How many times a real judge's limit it was given. */
  stretch?: number;
};

/** One language's side of a sandbox. */
export type Interpreter = {
  start(files: Record<string, Blob>): Promise<void>;
  /** Gives the syntax error, if there is one. */
  load(program: Program): Promise<string | null>;
  run(input: string, setting: Setting): Promise<Run>;
};

export type Phase = { state: string; message: string; [key: string]: unknown };

export type JudgeMessage =
  | { kind: "phase"; phase: Record<Lang, Phase> }
  | { kind: "load"; runtime: Runtime; name: string; text: string }
  | { kind: "compile"; name: string; compilation: Compilation }
  | { kind: "run"; batch: Batch }
  | { kind: "next" }
  | { kind: "stop" }
  | { kind: "forget"; program: number }
  | { kind: "broken"; cause: string };

declare global {
  /** The build fills these in. */
  const DOWNLOADS: Record<string, Download>;
  const SHELL: { version: string; files: string[] };
  const FRAME_SCRIPT: string;
  const FRAME_POLICY: string;
}
