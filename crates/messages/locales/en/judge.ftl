help-judge = Test a solution: find a small board that breaks it, and name the mistake
help-judge-sources = Source files, or folders of them
help-judge-problem = { -problems } (default: the number or title in the path or the code, or else { -count })
help-judge-language = { $languages } or { $last_language } (default: by the extension)
help-judge-boards = Run the boards in this file first, and show each result
help-judge-thorough = After the test boards, go on with new random ones until the budget ends
help-judge-budget = Seconds of running for each program, more than 0 (default: 60)
help-judge-seed = A whole number that chooses the random boards (default: 0)
help-judge-threads = How many runs go on at once, from 1 (default: one a core, up to 8)
help-judge-all = Show every mistake in full (default: the first, and the others' titles)
judge-other-mistakes = { $count ->
    [1] One more finding (--all shows it in full):
   *[other] { $count } more findings (--all shows them in full):
}
help-judge-hints = How much to give away: verdict, board, cause or line (default: line)
help-judge-json = Print one JSON object for each program
help-judge-command = Judge this executable, with all the arguments after it
help-judge-examples =
    marbles judge Main.java                  judge one program
    marbles judge --problem 15653 main.cpp   as the problem with no limit
    marbles judge --language pypy main.py    run it with PyPy
    marbles judge --boards mine.txt main.py  try your own boards first
    marbles judge week3/                     a table for a whole folder
    marbles judge --select --html out .      pages for a study group
    marbles judge --command ruby main.rb     any other language

## Progress

judge-stage = { $stage ->
    [building] Building
    [testing] Running the test boards
    [sanitizing] Checking memory accesses
    [exploring] Running new boards
    [shrinking] Looking for a smaller failing board
    [tracing] Looking for the line
   *[diagnosing] Looking for the mistake
}
judge-first-failure = First failure: { $verdict } (expected "{ $expected }", printed "{ $printed }")

## The verdict

judge-problem = { $problem }{ $by ->
    [path] {" "}(from the path)
    [series] {" "}(the title fits all four; --problem changes it)
    [code] {" "}(from the file's text and its answers; --problem changes it)
    [no-limit] {" "}(as it has no limit of tilts; as { -count } it would be wrong)
    [default] {" "}(the default; --problem changes it)
   *[flag] {""}
}
judge-verdict = { $verdict ->
    [accepted] Accepted
    [wrong-answer] Wrong answer
    [time-limit] Time limit
    [memory-limit] Memory limit
    [output-limit] Output limit
    [runtime-error] Runtime error
    [compile-error] Compile error
   *[incomplete] Incomplete
}
judge-summary-accepted = It was right on all { $run } boards that were run.
judge-summary-unsanitized = It was right on all { $run } boards, but the budget ended before its memory accesses were checked: raise --budget to finish.
judge-summary-compile = The source does not compile.
judge-summary-compile-limit = The compiler was stopped, as it took too much time or memory, or printed too much.
judge-summary-failed = { $run ->
    [1] It failed on the very first board.
   *[other] A failure was found within { $run } boards.
}
judge-slowest = The slowest board took { $ms } ms of the { $seconds } s allowed.
judge-peak-memory = Memory reached { $mb } MB of { $limit } MB.
judge-traced = Its steps were checked against the rules on { $boards } more boards.
judge-sanitized = { $boards } boards were also checked for bad memory accesses.

## A failing board

judge-counterexample = A small failing board, ready to paste:
judge-on-another-board = On another board:
judge-your-board = Your board
judge-size = Size
judge-result = Result
judge-expected = Expected
judge-printed = Printed
judge-printed-again = Another run
judge-stderr = Standard error
judge-nothing = (nothing)
judge-truth-none = No sequence of tilts drops red without dropping blue.
judge-truth-win = The shortest win takes { $tilts ->
    [1] one tilt
   *[other] { $tilts } tilts
}: { $path }.
judge-truth-over-limit = The shortest win takes { $tilts } tilts ({ $path }), which is over the limit of { $limit }.
judge-extra-output = The answer is there and is right, but more was printed.
judge-withheld = Its verdict on this board: { $verdict }.
judge-cpu-limit = It used more than { $seconds } s of CPU time. Look for a loop that never ends, or a search that comes back to positions that it has already visited.
judge-wall-limit = It had not ended after { $seconds } s, and spent most of that time waiting. Look for a sleep, a pause or a wait.
judge-memory-limit = It used more than { $mb } MB of memory. Look for a queue or a recursion that grows without end, or an array that is too large.
judge-output-limit = It printed more than { $mb } MB. Look for a print inside a loop.
judge-crashed = It crashed with { $name }.{ $name ->
    [SIGSEGV] {" "}Look for an index outside an array, or a recursion that never ends.
    [STATUS_STACK_OVERFLOW] {" "}Look for a recursion that never ends.
    [SIGFPE] {" "}Look for a division by zero.
   *[other] {""}
}
judge-signal = It was ended by signal { $number }.
judge-exit-code = It ended with exit code { $code }. A judge takes any code but 0 as a runtime error, whatever was printed.
judge-invalid-access = It uses memory that is not its own, so even a right answer is luck. { $note }
judge-at-line = At line { $line }, `{ $code }`: { $words }.
judge-unstable = It answers this one board in two ways ({ $first } in one run, { $second } in another), so no mistake in its logic can be proved. Look for a variable that is never initialised, an index outside an array, randomness, or the order of a hash set.
judge-bad-path = The count is right, but { $flaw ->
    [absent] no path follows it.
    [missing] the path has no tilt { $tilt }: it ends before red drops.
    [not-a-tilt] tilt { $tilt } of the path is { $letter }, which is not L, R, U or D.
    [forbidden] tilt { $tilt } of the path is { $letter }, a direction that this problem forbids.
    [drops-blue] tilt { $tilt } of the path drops blue.
    [after-the-win] the path goes on to tilt { $tilt } after red has dropped.
   *[strays] the path goes wrong at tilt { $tilt }: from there, the tilts that are left cannot win.
}
judge-backwards = Read backwards, the path wins.
judge-fits-other = On every board that was run, it printed just what { $problem } asks for. If that is the problem you solved, judge it with --problem { $name }.
judge-also-wrong = On this board, the answer itself is wrong too:

## Warnings

judge-java-package = Remove the line `package { $package };` before you submit: an online judge will not find your class inside a package.
judge-java-class-name = Before you submit, rename the class that has `main` to `Main`, and make no other class public: an online judge will refuse `{ $class }`.
judge-reads-input-file = Line { $line } reads the file "{ $file }". Read standard input before you submit: an online judge has no such file.
judge-cpp-saved-as-c = This .c file builds only as C++. Choose C++ when you submit it.
judge-time-grows = Its time grows steeply with the number of tilts: about { $shallow } ms on boards that are won at once, but { $deep } ms or more on many small boards with no quick win. A search that skips the positions it has visited takes much the same time on both.
judge-timed-out-once = It ran out of time on this board, and passed when run again alone. Either the machine was busy, or it is close to the limit.
judge-undefined-behaviour = It has undefined behaviour, so another compiler may give other answers. { $note }
judge-anomaly = { $seen } No board was found on which that changes the answer.
judge-anomaly-marbles = red at { $red } and blue at { $blue }
judge-position-skipped = On this board, one tilt leads from { $from } to { $to }. Your search never had that position, although it was new.
judge-odd-tilt = On this board, your search went from { $from } to { $to }, which no tilt does.
judge-queue-nearly-full = On this board, your queue held { $held } states, and its array has room for { $room }.
judge-no-sanitizer = It could not be built or started with the sanitizers here, so indices outside arrays were not looked for.

## Several programs

judge-column-file = File
judge-column-problem = Problem
judge-column-language = Language
judge-column-boards = Boards
judge-column-notes = Mistakes (warnings)
judge-not-judged = Not judged
judge-note-fits = fits { $problem }
judge-note-unstable = answers one board two ways
judge-note-line = line { $line }
judge-note-fails-on = fails on { $size }
judge-default-problem = * The path holds no problem number or title, so the default was used; --problem changes it.
judge-table-hint = For each program's failing board and what went wrong, add --html DIR, or judge its file alone.

## Errors

judge-interrupted = interrupted before a verdict was reached
judge-no-sources = there are no source files in { $folder }
judge-not-contest = { $file }: board { $number } is not one that the problems allow: at most 10 cells a side, with one red marble and one blue
judge-missing-toolchain = no working { $language } toolchain was found. To install one: { $install }
judge-unknown-language = { $file }: the extension names no supported language. Choose one with --language ({ $languages }), or run the program with --command
judge-not-text = { $file } is not text. Save a source file as UTF-8. To judge an executable, use --command
judge-empty-source = { $file } is empty. Has it been saved?
judge-source-too-large = { $file } is over { $mb } MB, which is too large for a solution
judge-cannot-read = cannot read { $file }: { $cause }
judge-no-command = there is no executable named '{ $program }'
judge-cannot-start = cannot start { $program }: { $cause }
judge-scratch-failed = cannot work in the temporary folder: { $cause }

## For a teacher's variant

for-variant-judge-truth-none = No sequence of the allowed tilts wins.
judge-truth-none-within = No sequence of at most { $limit } tilts wins.
judge-later-path = The path wins in the fewest tilts, but { $path } does too, and is earlier in alphabetical order.
judge-not-of-task = { $file }: board { $number } is not one that the task allows: { $rows } rows and { $columns } columns, with { $reds } red and { $blues } blue
judge-too-many-positions = { $file }: board { $number } has millions of positions, which no program could search in time
