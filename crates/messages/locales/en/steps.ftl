## Wrong steps: what the learner's own program was seen to do.

step-heading = { $count ->
    [1] Seen in your program
   *[other] Seen in your program ({ $number }/{ $count })
}
step-title = { $kind ->
    [wrong-start] The search starts from the wrong position
    [wrong-position] A marble is misplaced
    [play-after-loss] Play goes on after a loss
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
    [failing] On the failing board:
    [other] This is another board (right answer: { $expected }; yours: { $actual }):
   *[only] The board (right answer: { $expected }; yours: { $actual }):
}
step-same-board = On the same board as the last step.

step-marbles = red on { $red } and blue on { $blue }
step-misplaced = { $color } on { $place } { $right ->
    [hole] instead of in the hole
   *[other] instead of { $right }
}
step-two-misplaced = { $first }, and { $second }
step-wrong-start = { $at }, its search began with { $start }, which is not where the board has them.
step-wrong-position = { $at }, it tilted { $tilt } and put { $marbles }.
step-only-this-direction = The other three directions were correct.
step-no-such-tilt = { $at }, it went on with { $to }, where no tilt puts them.
step-play-after-loss = { $at }, tilting { $tilt } drops blue and loses, but it played on from there.
step-state-changed = { $at }, it started a tilt with the marbles still where an earlier tilt had left them: { $stale }.
step-state-dropped = { $at }, tilting { $tilt } leads to a new position on a shortest win, but it never went on from there.
step-wrong-count = { $at }, it found a win in { $tilts ->
    [1] 1 tilt
   *[other] { $tilts } tilts
}, and counted { $counted }.
step-missed-win = { $at }, tilting { $tilt } wins, but it did not report that win.
step-both-drop-wins = { $at }, it reported a win, but tilting { $tilt } drops blue as well, and no other tilt wins.
step-false-win = { $at }, it reported a win, but no tilt wins from there.
step-kept-longer = { $at }, it answered with a win in { $tilts } tilts after it had found a shorter one. The shortest takes { $least }.
step-first-longer = { $at }, it answered with a win in { $tilts } tilts, and never found the shortest, which takes { $least }.
step-loss-ends-search = { $at }, tilting { $tilt } drops blue, and it gave up on the whole board.
step-stopped-early = { $at }, the search went no further, though the board can be won in { $least }.
step-limit-seen = It stops at { $depth } tilts; { $limit ->
    [0] this problem has no limit
   *[other] the limit is { $limit }
}.
step-stopped-late = { $at }, it accepted a win in { $tilts } tilts; the limit is { -limit }.
step-wrong-path = { $at }, its count is right, but the path that it printed does not win.
step-wrong-output = { $at }, the search ended as it should, but the output is { $actual } and not { $expected }.
step-extra-output = { $at }, it printed more than the answer.
step-crash = { $at }, it crashed or used memory that is not its own.
step-endless-loop = { $at }, it got stuck in one loop, and never reached another state.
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
step-frame-counted = It counted { $count } for the win from here.
step-frame-note = { $note ->
    [no-such-tilt] No tilt leads here.
    [plays-on] It played on from here.
    [left-behind] An earlier tilt left the marbles here.
    [from-stale] It tilted again from there.
    [new] The search goes on from here.
    [dropped] It never went on from that tilt's result.
    [no-win] It reported no win from here.
    [win] It reported a win from here.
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
line-others = Also worth a look:
line-only = Lines worth a look:
line-assigned = this set `{ $name }` to { $value }{ $right ->
    [unknown] {""}
   *[other] ; it should be { $right }
}
line-chose = this condition made line { $line } run
line-part = { $part ->
    [rolled] this condition decided how far the marble rolled
    [tests-win] this condition checks for the hole, or for a win
    [tests-limit] this condition compares the count with a limit
    [rejected] the last check before the position was skipped
    [marks] this marks or unmarks a state as visited
    [left] a loop, an iteration or a function ended here
    [stored] the new state was queued or passed to a call here
    [took] it picked up the next state here
    [kept] this stores the answer so far
    [restores] this should put the state back
    [finds-marbles] this loop looks for the marbles
    [builds-path] this builds the path
    [printed] this printed output
    [crashed] the error happened here
    [loops] this loop did not end
    [self-comparison] this compares a value with itself
    [zero-for-letter-o] this is the digit 0; the hole is the letter O
    [missing-break] with no `break`, this runs on into the next case
    [shallow-copy] this shares the rows instead of copying them
    [assignment-in-test] this assigns with `=`; a comparison is `==`
   *[ran-in-wrong-steps] this ran in wrong steps, and rarely or never in correct ones
}

## When there are none

trace-not-traced = { $why ->
    [command] A program run with --command is not traced, since there is no source to look into.
    [language] { $language } programs are not traced, so only their answers can be judged. C, C++, Java, Python and JavaScript are.
    [probes] Your program was not traced: a copy that records its steps could not be built. That does not mean that your code is wrong.
    [output-differs] Your program was not traced: a copy that records its steps printed something else, so the record was thrown away. An uninitialised variable or an index outside an array can do that.
    [no-states] Your program was not traced: none of its values was recognised as the marbles' positions in a search.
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
next-change-problem = Judge it as problem { $problem }, if that is the one you solved.
next-find-it = { $hints ->
    [verdict] Look for a board that it gets wrong, and judge again.
    [board] Follow your program on this board, fix it, and judge again.
   *[cause] Find the line that does this, fix it, and judge again.
}
next-mend-line = Start at line { $line }, fix it, and judge again. One mistake can hide another.
next-mend-mistake = Fix the first mistake above, and judge again. One mistake can hide another.
next-debug = Run your program on the failing board, and find where it first breaks the rules.
next-more-hints = If you are stuck, --hints { $hints } tells more.
next-save = --save DIR writes the board, and gives the command that runs your program on it.
next-command = { $action ->
    [run] This runs your program on it:
    [fix] If you are stuck, this looks for a small change that fixes it:
   *[trace] This shows its search beside the right one:
}
