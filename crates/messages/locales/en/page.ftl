## The page's wording of what a terminal says with a flag or a command

page-unsanitized = It was right on all { $run } boards, but the time ended before its memory accesses were checked.
page-time-left = The other boards would take about { $seconds } s more.
page-fits-other = On every board that was run, it printed just what { $problem } asks for.
page-starved = This machine is too busy to give your program its CPU time, so nothing can be said of it. Close other programs, and judge it again.
page-not-contest = This board is not one that the problems allow: at most 10 cells a side, with one red marble and one blue.
page-fix-not-mended = { $count ->
    [0] No edited copy was tried.
   *[other] None of { $count } edited copies was right.
}
page-fix-unparsed = It is wrong, but only C, C++, Java, Kotlin, Python and JavaScript can be fixed.
page-fix-stop-budget = The time ran out.
page-not-of-task = This board has another size, or other marbles, than the task allows.
page-too-many-positions = This board has millions of positions, which no program could search in time.
page-outside-contest = The contest never gives a board like this: its boards have at most 10 cells a side, one red marble and one blue.
page-problem = { $problem }{ $by ->
    [path] {" "}(from the file's name)
    [series] {" "}(by its answers, as the title fits all four)
    [code] {" "}(from the file's text and its answers)
    [no-limit] {" "}(as it has no limit of tilts; as { -count } it would be wrong)
   *[flag] {""}
}

## In a browser, which runs programs slowly and has another compiler

page-slowest = The slowest board took { $ms } ms of the { $allowed } s allowed in this browser. A judge is quicker, and allows { $seconds } s.
page-cpu-limit = It had not ended after { $allowed } s, which stand in this browser for a judge's { $seconds } s. Look for a loop that never ends, or a search that comes back to positions that it has already visited.
page-browser-compiler = The browser's compiler refuses code that Baekjoon's may accept, so there is no verdict. Write these lines another way, and judge again.
    { $output }

## What to do next, said above the report

page-read-warnings = Deal with the warnings below, then submit it.
page-mend-build = Fix the first error below, and judge again.
page-mend-mistake = Fix the first mistake below, and judge again. One mistake can hide another.

## A run that is stepped through

replay-own = Your program: { $moment ->
    [taken] the state that it works on
    [rolling] its variables now
   *[put] the state that it hands on
}
replay-rules = The rules
replay-rules-after = The rules: after { $tilt }
replay-note = { $note ->
    [no-tilt] Which tilt this is cannot be told here.
    [astray] The position before this tilt is not known to be one of the game's.
    [lost] This tilt loses.
   *[won] This tilt wins.
}
replay-container = { $kind ->
    [queue] Waiting in the queue
    [stack] Waiting on the stack
    [calls] Calls in progress
    [taken] States taken so far
   *[visited] Added to the visited set
}
replay-misplaced = This tilt puts a marble where the rules do not, and your program hands that position on.
replay-shows-here = It shows here, but the line to change may be another.
