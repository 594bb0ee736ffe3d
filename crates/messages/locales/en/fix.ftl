help-fix = Look for a small change that makes a solution right, and test it
help-fix-source = A source file in C, C++, Java, Kotlin, Python or JavaScript. It is never changed
help-fix-problem = { help-judge-problem }
help-fix-language = { $languages } or { $last_language } (default: by the extension)
help-fix-budget = Seconds to search for, more than 0 (default: 60, or 180 for Kotlin)
help-fix-seed = A whole number that chooses the random boards (default: 0)
help-fix-output = Write the fixed copy to this file
help-fix-force = { help-force }
help-fix-json = Print one JSON object
help-fix-examples =
    marbles fix main.py                        show the change, and why it is needed
    marbles fix main.cpp --output fixed.cpp    save a fixed copy
    marbles fix Main.java | git apply          make the change in your own file

## Progress

fix-judging = Judging it as it is
fix-searching = Trying edits ({ $count } so far)
fix-rewriting = Writing the tilts anew
fix-proving = Judging the edited copy

## The result

fix-title = { $result ->
    [mended] Fixed
    [right] Already right
    [partial] Partly fixed
    [unproved] Not fully tested
    [incomplete] Incomplete
   *[other] Not fixed
}
fix-right = It passes every test board, so there is nothing to change.
fix-mended = With { $edits ->
    [one] this edit
   *[other] these { $edits } edits
} it passes all { $suite } test boards, and { $fresh } new ones that were not used to find the fix.
fix-sanitized = { $count } boards were also checked for bad memory accesses.
fix-unproved = With the edits below it passed every board that was run, but not all were run, so it may still be wrong.
fix-partial = It is still wrong. { $edits ->
    [one] The edit below cures
   *[other] Each of the { $edits } edits below cures
} a part, and the last board shows what is left.
fix-not-mended = { $count ->
    [0] No edited copy was tried.
   *[other] None of { $count } edited copies was right.
} `marbles judge` shows where the program goes wrong.
fix-unjudged = It failed no board that was run, but not all were run.
fix-refused = It does not compile. Fix that first.
fix-unparsed = It is wrong, but only C, C++, Java, Kotlin, Python and JavaScript can be fixed. `marbles judge` shows a board that it fails.
fix-stop-no-ideas = No promising small edit was left to try.
fix-stop-budget = The time ran out: raise --budget to go further.
fix-stop-interrupted = The search was interrupted.
fix-at-lines = { $count ->
    [one] Line
   *[other] Lines
} { $lines }
fix-remaining = Still wrong
fix-evidence-edit = The answer to this board is { $expected }. Without this edit the program { $does }.
fix-evidence-fixes = The answer to this board is { $expected }. Before this edit the program { $does }. With the edits it is right here.
fix-evidence-step = The answer to this board is { $expected }. Before this edit the program { $does }. The edit removes a wrong step here, but the board still fails.
fix-evidence-compile = Without this edit the program does not compile.
fix-evidence-still = The answer to this board is { $expected }, and the program { $does }.
fix-does-print = prints { $printed }
fix-does-nothing = prints nothing
fix-does-crash = crashes, or goes outside an array
fix-does-overrun = runs on for too long

## The mended copy

fix-output-is-source = --output names the source itself, which is never changed. Give another file.
fix-saved = Wrote { $file }.
fix-not-saved = { $file } was not written, as the program was not fixed.
fix-diff-of-text = `patch` cannot apply this diff, because of the file's encoding or line ends. Use --output.
fix-diff-outside = { $file } is outside this folder, so `git apply` and `patch -p1` will refuse this diff. Run marbles fix in the file's own folder, or use --output.

## What each edit mends

fix-edit-operator = The condition has the wrong operator: `{ $old }` should be `{ $new }`.
fix-edit-self-comparison = A value is compared with itself, which tells nothing: `{ $old }` should be `{ $new }`.
fix-edit-constant = The value is wrong: `{ $old }` should be `{ $new }`.
fix-edit-name = It uses the wrong variable: `{ $old }` should be `{ $new }`.
fix-edit-exchange = Two values are swapped: `{ $old }` should be `{ $new }`.
fix-edit-sign = It goes the wrong way: `{ $old }` should be `{ $new }`.
fix-edit-condition = The condition is wrong: `{ $old }` should be `{ $new }`.
fix-edit-jump = It jumps to the wrong place here: `{ $old }` should be `{ $new }`.
fix-edit-missing-jump = It carries on where it should stop or skip ahead: `{ $new }` is missing.
fix-edit-move = `{ $new }` runs at the wrong time, and belongs here.
fix-edit-removal = `{ $old }` should not run here.
fix-edit-missing-statement = `{ $new }` is needed here too.
fix-edit-array-size = An index goes past the end of an array of size `{ $old }`. `{ $new }` leaves room for it.
fix-edit-zero-for-o = The hole is the capital letter O, and the program looks for `{ $old }`.
fix-edit-start-cells = The letters R and B stay in the grid after the marbles have left, and stop a marble that rolls there.
fix-edit-rolls-over-hole = A marble rolls on over the hole. It must drop as soon as it gets there.
fix-edit-overlap = Nothing keeps the two marbles out of one cell. The one behind must stop a cell short.
fix-edit-debug-output = It prints more than the answer, and a judge reads all of the output.
fix-edit-print-answer = The answer must reach the output.
fix-edit-no-win-answer = When the search finds no win, the program must print { $no_win }.
fix-edit-last-win = A later win replaces the answer even when it is longer. Only a shorter one may.
fix-edit-shared-path = All four directions add their tilt to one shared path. Each new state needs a path of its own.
fix-edit-limit = Up to { $limit } tilts are allowed, no more and no fewer: `{ $old }` should be `{ $new }`.
fix-edit-limit-untested = The search must stop at the limit of { $limit } tilts, before it tilts a state again. The edit stops it here.
fix-edit-limit-unwanted = This problem has no limit on the number of tilts.
fix-edit-count-per-state = The count rises with every state that is taken from the queue. It must be the number of tilts that lead to that state.
fix-edit-stack-for-queue = `{ $old }` takes the newest state, so the first win found need not be the shortest. `{ $new }` takes the oldest.
fix-edit-gives-up = The search gives up here, although another tilt or another state may still win.
fix-edit-blue-ignored = A tilt that drops blue loses, even if red drops too.
fix-edit-visited-one-marble = A state is where both marbles are. Marking one marble's place alone skips states that are new.
fix-edit-shared-key = Two different positions can get the same key, so one is skipped as visited. The edit gives each a key of its own.
fix-edit-no-visited = The same state is searched again and again, which takes too long. Each needs to be searched once.
fix-edit-not-restored = The marbles are not put back after a tilt, so the code that follows uses the wrong positions. The edit saves them and puts them back.
fix-edit-shallow-copy = `{ $old }` shares its rows, so a change to one table changes the other.
fix-edit-negative-index = An index here can be negative, which is outside the array. The edit tests it first.
fix-edit-yes-or-no = This problem asks for 1 or 0, and not for the number of tilts.
fix-edit-spelling = No such name exists here: `{ $old }` should be `{ $new }`.
fix-edit-punctuation = A sign is missing, or out of place: `{ $old }` should be `{ $new }`.
fix-edit-import = The program uses a name that it does not bring in: `{ $new }` is missing.
fix-edit-declaration = The compiler needs more here: `{ $old }` should be `{ $new }`.
fix-edit-rewritten = Rewritten: no small edit was found that makes this part right, so the four tilts of one state are written anew. Your reading, the taking of states and the rest stay. Compare the new block with yours.
fix-edit-direction-order = The directions must be tried in the order that the output needs, so every table of them is put in that order.
fix-edit-forbidden-direction = This problem forbids a direction that is tried, so it is taken out of every table of directions.
for-variant-fix-edit-shared-path = Every direction adds its tilt to one shared path. Each new state needs a path of its own.
for-variant-fix-edit-rewritten = Rewritten: no small edit was found that makes this part right, so the tilts of one state are written anew. Your reading, the taking of states and the rest stay. Compare the new block with yours.
