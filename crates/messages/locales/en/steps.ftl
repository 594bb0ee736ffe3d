## Wrong steps: what the learner's own program was seen to do.

grounds-label = { $grounds ->
    [seen] Seen in your program
    [confirmed] Confirmed by experiment
   *[inferred] Inferred from its answers
}
step-title = { $kind ->
    [wrong-start] The search starts from the wrong position
    [wrong-position] A marble is misplaced
    [play-after-loss] Play goes on after a loss
    [letter-in-the-way] A marble stops at an empty cell
    [state-changed] A tilt starts from the wrong position
    [state-dropped] A new position is thrown away
    [wrong-count] The tilts are miscounted
    [missed-win] A win is missed
    [false-win] A false win is reported
    [longer-win] The win is not the shortest
    [stopped-early] A win is never reached
    [stopped-late] A win over the limit is accepted
    [wrong-path] The printed path does not win
    [wrong-output] The result is printed wrongly
    [extra-output] More than the answer is printed
    [crash] A crash or a bad memory access
   *[endless-loop] A loop does not end
}

step-on-board = { $board ->
    [other] On another board
   *[failing] On this board
}
step-at-start = { $board ->
    [other] At the start of another board
   *[failing] At the start
}
step-after = { $board ->
    [other] On another board, at the position after { $path }
   *[failing] At the position after { $path }
}
step-board = { $board ->
    [bare] On this board:
    [failing] On the failing board:
    [other] This is another board (right answer: { $expected }; yours: { $actual }):
   *[only] The board (right answer: { $expected }; yours: { $actual }):
}
step-same-board = On the same board as the last step.

step-marble = { $color } { $place ->
    [none] on no cell
   *[other] on { $place }
}
step-marbles = { $first } and { $second }
step-misplaced = { $color } { $place ->
    [none] on no cell
   *[other] on { $place }
} { $right ->
    [hole] instead of in the hole
   *[other] instead of { $right }
}
step-two-misplaced = { $first }, and { $second }
step-wrong-start = { $at }, its search began with { $start }, which is not where the board has them.
step-wrong-position = { $at }, it tilted { $tilt } and put { $marbles }.
step-only-this-direction = No wrong tilt was seen in the other three directions.
step-no-such-tilt = { $at }, it made a state with { $to }, which no tilt leads to.
step-letter-in-the-way = { $at }, { $color } stopped in front of { $cell }. No marble is there, but an earlier tilt had written the letter { $letter } into that cell.
step-play-after-loss = { $at }, tilting { $tilt } drops blue and loses, but it kept the result as a state to play on from.
step-state-changed = { $at }, it made a state with { $to }, as if it had tilted from where another tilt leaves the marbles: { $stale }.
step-state-dropped = { $at }, tilting { $tilt } is the next move of a shortest win, but it did not go on from that tilt's result.
step-wrong-count = { $at }, its search came to a win in { $tilts ->
    [1] 1 tilt
   *[other] { $tilts } tilts
}, and it answered { $counted }.
step-missed-win = { $at }, tilting { $tilt } wins, but it did not report that win.
step-both-drop-wins = { $at }, tilting { $tilt } drops both marbles, which loses. It answered { $actual }, as if that tilt won.
step-false-win = { $at }, no tilt wins, but its search ended there and it answered { $actual }.
step-kept-longer = { $at }, it answered with a win in { $tilts } tilts after it had found a shorter one. The shortest takes { $least }.
step-first-longer = { $at }, it answered with a win in { $tilts } tilts, and never found the shortest, which takes { $least }.
step-loss-ends-search = { $at }, tilting { $tilt } drops blue, and it gave up on the whole board.
step-stopped-early = { $at }, the search went no further, though the board can be won in { $least }.
step-ended-early = { $at }, the search stopped short of the shortest win, which takes { $least }.
step-limit-seen = It stops at { $depth } tilts; { $limit ->
    [0] this problem has no limit
   *[other] the limit is { $limit }
}.
step-stopped-late = { $at }, it accepted a win in { $tilts } tilts; the limit is { $limit }.
step-wrong-path = { $at }, its count is right, but the path that it printed does not win.
step-wrong-output = { $at }, its answer is { $actual }, where { $expected } is asked for.
step-no-answer = { $at }, it did not print the answer, { $expected }.
step-extra-output = { $at }, it printed more than the answer.
step-crash = { $at }, it crashed.
step-bad-access = { $at }, it used memory that is not its own.
step-endless-loop = { $at }, one loop had made thousands of turns without ending when the run was stopped.
step-replay = From that step, with the values that it had:
step-why-skip = Why skip it? "Blue dropping is a failure" rules out that one tilt, not the board. Here { $tilt } loses, so you would not play it, and { $path } from the start wins with blue never dropping. Skipping keeps the rule: the lost position is never stored, so no path that you count goes through it.

## Their drawings

step-frame-after = After { $path }
step-frame-should = Should happen: { $tilt }
step-frame-seen = Seen in your program
step-frame-place = { $who } is on { $place }{ $ground ->
    [outside] , off the board
    [wall] , in a wall
    [hole] , the hole
   *[floor] {""}
}.
step-frame-count = The count is { $count }.
step-frame-counted = It answered { $count }.
step-frame-note = { $note ->
    [no-such-tilt] No tilt leads here.
    [plays-on] It kept this as a state.
    [left-behind] Another tilt leaves the marbles here.
    [from-stale] A tilt from there gives its state.
    [new] The search goes on from here.
    [dropped] It did not go on from that tilt's result.
    [no-win] It reported no win from here.
    [win] It answered as if it won from here.
    [no-further] It went no further from here.
    [skip] Skip it, and go on.
   *[gives-up] The whole search ended here.
}
draw-mark = { $mark ->
    [red] R red
    [blue] B blue
    [hole] O hole
    [wall] # wall
    [from] r b where they rolled from
    [trail] < > ^ v their path
    [shared] RB both in one cell
    [on-hole] RO BO resting on the hole
   *[place] (row,column) from 0
}

## Lines of the source

line-told = Line { $line }: { $part }.
line-others = Also seen:
line-not-found = { $seen ->
    [0] The faulty line was not found: none of the edits that were tried could be confirmed.
   *[other] The faulty line was not found by experiment: no edit that was tried was a cure. The line shown is where the mistake came to light.
}
line-confirmed = { $how ->
    [changed] with this changed
    [with-others] with this and other lines changed
    [added] with a statement added here
    [removed] with this removed
    [moved] with this moved
   *[flipped] with this condition made to go the other way in that step
}, { $cure ->
    [all] a copy answered all { $boards } boards tried correctly
    [short] a copy with a lower limit, for speed, answered all { $boards } short boards tried correctly
    [some] a copy came to the right answer on { $boards } of the failed boards
   *[step] a copy got that step right, though not every answer
}
line-seen = { $what ->
    [left] the search ended here
    [took-win] in that step, this condition led to the code for a win
    [moves] this moves a marble, or decides how far
    [wrote-letter] this wrote the letter
    [printed] this printed output
    [crashed] the error happened here
    [loops] this loop did not end
    [self-comparison] this compares a value with itself
    [zero-for-letter-o] this is the digit 0; the hole is the letter O
    [missing-break] with no `break`, this runs on into the next case
    [shallow-copy] this copies only the outer list, so any rows in it are shared
   *[assignment-in-test] this assigns with `=`; a comparison is `==`
}

## When there are none

trace-not-traced = { $why ->
    [command] A program run with --command is not traced, since there is no source to look into.
    [language] { $language } programs are not traced, so only their answers can be judged. C, C++, Java, Kotlin, Python and JavaScript are.
    [probes] Your program was not traced: a copy that records its steps could not be built. That does not mean that your code is wrong.
    [output-differs] Your program was not traced: a copy that records its steps printed something else, so the record was thrown away.
    [no-states] Your program was not traced: no search over the marbles' positions was recognised in the part of it that ran.
    [no-search] This step has no search to show, so only the lines that experiments confirm are given.
   *[out-of-time] Your program was not traced: the time for judging ran out first.
}
trace-no-wrong-step = Its search was traced, and no single step was seen to break a rule.

## Advice that fits one programming language. It follows that of mistakes.ftl.

advice-debug-output = { $language ->
    [python] `input("N M: ")` prints its prompt. Debug with `print(..., file=sys.stderr)`.
    [c] Debug with `fprintf(stderr, ...)`.
    [cpp] Debug with `cerr`.
    [java] Debug with `System.err`.
    [node] Debug with `console.error`.
    [rust] Debug with `eprintln!`.
   *[other] {""}
}
advice-first-win-returned = { $language ->
    [python] `popleft()` takes the oldest, and `pop()` the newest.
    [cpp] `front()` is the oldest, and `back()` or a stack's `top()` the newest.
    [java] After `add()`, `poll()` takes the oldest; after `push()`, it takes the newest.
    [node] `shift()` takes the oldest, and `pop()` the newest.
    [rust] `pop_front()` takes the oldest, and `pop()` or `pop_back()` the newest.
   *[other] {""}
}
advice-no-failure-output = { $language ->
    [python] A function that ends without `return` gives `None`.
    [node] A function that ends without `return` gives `undefined`.
   *[other] {""}
}
advice-shallow-copy = { $language ->
    [python] `grid[:]`, `grid.copy()` and `[row] * n` all share rows; `[row[:] for row in grid]` copies them.
    [java] `grid.clone()` shares the rows of a 2D array; clone each row.
    [node] `[...grid]`, `grid.slice()` and `Array(n).fill(row)` all share rows; `grid.map(row => [...row])` copies them.
    [c] An array is passed as a pointer; copy it with `memcpy`.
    [cpp] An array is passed as a pointer; copy it with `memcpy`, or use a `vector`.
   *[other] {""}
}
advice-visited-red-only = { $language ->
    [java] `equals` and `hashCode` need all four coordinates too.
    [cpp] The `operator<` of a `set` needs all four coordinates too.
   *[other] {""}
}

## What to do next

next-label = Next
next-submit = Submit it.
next-read-warnings = Deal with the warnings above, then submit it.
next-judge-longer = Judge it again with more time.
next-mend-build = Fix the first error above, and judge again.
next-change-problem = Judge it as { $problem }, if that is the one you solved.
next-find-it = { $hints ->
    [verdict] Look for a board that it gets wrong, and judge again.
    [board] Follow your program on this board, fix it, and judge again.
   *[cause] Find the line that does this, fix it, and judge again.
}
next-mend-line = Start at line { $line }, fix it, and judge again. One mistake can hide another.
next-follow-to-line = Follow your program on that board up to line { $line }. The fault may be there, or before it.
next-mend-mistake = Fix the first mistake above, and judge again. One mistake can hide another.
next-debug = Run your program on the failing board, and find where it first breaks the rules.
next-more-hints = If you are stuck, --hints { $hints } tells more.
next-save = --save DIR writes the board, and gives the command that runs your program on it.
next-command = { $action ->
    [run] This runs your program on it:
    [fix] If you are stuck, this looks for a small change that fixes it:
    [read] This shows its statement:
   *[trace] This shows its search beside the right one:
}

## For a teacher's variant

for-variant-step-no-such-tilt = { $at }, it made a state with { $to }, which no allowed tilt leads to.
step-no-such-position = { $at }, its search had a state with { $to }. No allowed tilts lead there.
