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

## What to do next, said above the report

page-read-warnings = Deal with the warnings below, then submit it.
page-mend-build = Fix the first error below, and judge again.
page-mend-mistake = Fix the first mistake below, and judge again. One mistake can hide another.
