help-trace = Show your program's own search beside the right one, and mark its wrong steps
help-trace-source = A source file in C, C++, Java, Kotlin, Python or JavaScript
help-trace-problem = { help-judge-problem }
help-trace-language = c, cpp, java, python, pypy or node (default: by the extension)
help-trace-boards = Show the search on the boards in this file (default: a few of ours)
help-trace-json = Print one JSON object
help-trace-examples =
    marbles trace main.py                     on a few small boards
    marbles trace --boards mine.txt main.cpp  on your own
    marbles trace --problem 15653 Main.java   as the problem with no limit
trace-one-file = { $folder } is a folder. Give one source file

trace-found = { $count ->
    [0] No wrong step was seen.
    [1] One kind of wrong step was seen.
   *[other] { $count } kinds of wrong step were seen.
}
trace-order = { $order ->
    [queue] Your program takes its states from a queue, at line { $line }.
    [stack] Your program takes its states from a stack, at line { $line }.
    [recursion] Your program searches by recursion, and receives each state at line { $line }.
    [unknown] Your program has each state at line { $line }. With these marbles, which state came from which is not followed.
   *[replay] Your program tries whole sequences of tilts, and its state is read at line { $line }.
}
trace-marbles = The marbles are in { $names }.
trace-count = The count is `{ $name }`.
trace-role = { $role ->
    [grid] The grid is
    [direction] The loop over the tilts runs on
    [queue] The waiting states are in
   *[visited] Visited positions are marked in
} `{ $name }`.
trace-tilt-lines = A new state is worked out on lines { $lines }.
trace-how-to-read = Each row is a position, as (row,column) from 0. "#5 (#2 L)" is the fifth state that your program explored, which it reached from its second by tilting Left. "x2" means that it explored a state twice. The order of rows with the same number of tilts does not matter, nor do states that are still waiting when a win is found.
trace-board = Board { $number } of { $count }
trace-column = { $column ->
    [tilts] Tilts
    [red] Red
    [blue] Blue
    [right] Right search
   *[yours] Your program
}
trace-sooner = reached earlier
trace-not-taken = not explored
trace-its-count = count { $count }
trace-wrong = WRONG
trace-see-step = <- step { $number }
trace-more-states = and { $count } more
trace-right-wins = The right search then wins with { $path }, which takes { $tilts }.
trace-right-fails = The right search ends here, with no win.
trace-goes-deeper = Your program goes on to { $depth } tilts.
trace-not-whole = It explored more states than were recorded.
next-judge = Judge it, which tries hundreds of boards:

## Watching and saving

help-judge-watch = Judge one file again at each save, last round's failing boards first
help-judge-save = Write the failing input and its answer in this folder, and give the command that runs it
watch-one-file = --watch takes one source file
watch-waiting = waiting for { $file } to be saved. Ctrl-C ends
watch-saved = saved, so judging again
watch-rechecked = { $count ->
    [1] Last round's failing board { $passed ->
        [0] still fails
       *[other] now passes
    }.
   *[other] Of last round's { $count } failing boards, { $passed ->
        [0] none passes yet
        [1] one now passes
       *[other] { $passed } now pass
    }.
}
watch-board = Board
save-failed = cannot save the failing board in { $folder }: { $cause }
save-withheld = no board was saved, as --hints verdict hides it
next-saved = The failing board is in { $input }, and its answer in { $answer }.
