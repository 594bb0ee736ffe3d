help-explain = Draw the solution tilt by tilt, or say why there is none
help-explain-file = The board's file (default: standard input)
help-explain-moves = Replay these tilts of your own, such as LDR
help-explain-search = Show the breadth-first search layer by layer
help-explain-svg = Write the frames to this SVG file
help-explain-gif = Write an animation to this GIF file
help-explain-force = { help-force }
help-explain-json = Print one JSON object a board
help-explain-problem = { -problems } (default: { -count })
help-explain-limit = The most tilts allowed: a number, or none (default: the problem's)
help-explain-memory = The most memory for searching, such as 512M; at least 1M (default: 2G)
help-explain-time = The most seconds for searching one board (default: no limit)
help-explain-examples =
    marbles explain board.txt                 draw a shortest solution
    marbles explain board.txt --moves LDR     see where your own tilts go wrong
    marbles explain board.txt --search        watch the search, layer by layer
    marbles explain board.txt --gif demo.gif  make an animation for a blog post

explain-board = Board { $number } of { $count }
explain-answer = Answer: { $answer }
explain-searching = searching
explain-folded = ~ stands for rows or columns that do not fit. --svg draws the whole board.
explain-one-board = --svg and --gif draw one board, and the input has { $count }
explain-would-overwrite = { $path } is named twice, and would be overwritten

## The answer and its reason

explain-won = The shortest win takes { $count } { $count ->
    [one] tilt
   *[other] tilts
}: { $path }.
explain-too-long = It can be won, but that needs { $count } { $count ->
    [one] tilt
   *[other] tilts
} and the limit is { $limit }: { $path }.
explain-unsettled = Nothing wins within the limit of { $limit }. The budget ran out before it was settled whether a longer win exists.
explain-out-of-reach = { $reds ->
    [1] Red can never reach the hole
   *[other] The reds can never all reach the hole
}, however the board is tilted.
explain-blue-drops = { $reds ->
    [1] Red can reach the hole, but blue
   *[other] The reds can reach the hole, but a blue
} always drops too, or first. For example: { $path }.
explain-no-reason = No sequence of tilts wins. The board has too many states to tell whether the walls or the blues are to blame.
explain-gave-up = No answer: the search ran out of { $spent ->
    [time] time
   *[memory] memory
}. A win, if there is one, takes { $count } or more tilts.

## --moves

explain-moves-bad = --moves takes the letters L, R, U and D, not '{ $letter }'
explain-moves-too-many = --moves takes at most { $most } tilts
explain-moves-won = Your moves win at tilt { $count }.
explain-moves-lost = Your moves lose at tilt { $tilt }, where blue drops.
explain-moves-open = Not won yet: { $count } more { $count ->
    [one] tilt is
   *[other] tilts are
} needed ({ $path }).
explain-moves-stuck = Not won, and no tilts win from here.
explain-moves-stuck-since = Not won, and no tilts win from here: tilt { $tilt } threw away the last chance.
explain-moves-gave-up = Not won yet. The budget ran out before a way on from here was found.
explain-moves-unplayed = { $count ->
    [one] The tilt after it is
   *[other] The { $count } tilts after it are
} never played.
explain-moves-extra = { $count ->
    [0] Nothing is shorter.
   *[other] That is { $count } more than the shortest win.
}
explain-moves-over = In all it takes { $count }, over the limit of { $limit }.

## --search

explain-search-intro = A state is where all the marbles lie. The search takes states from its queue in order and tries all four tilts on each. A new state joins the queue. One already seen is skipped, since it was already reached in as few tilts or fewer. A tilt that drops blue is skipped too, and the search goes on.
explain-layer = Depth { $depth }: { $count } { $count ->
    [one] state
   *[other] states
}
explain-new = new: [{ $state }]
explain-seen = seen: same as [{ $state }]
explain-unmoved = seen: nothing moves
explain-loses = lost: blue drops
explain-wins = WON: red drops
explain-still-queued = Still in the queue.
explain-end-won = The first win is at depth { $count }, and no earlier depth had one, so it is the shortest. States met: { $states }.
explain-end-exhausted = The queue is empty: every reachable state was tried, and none wins. States met: { $states }.
explain-end-limit = The states left in the queue have used up the limit of tilts, so the search stops. States met: { $states }.
explain-end-full = Only the first { $states } states are shown; the search goes on beyond them.
explain-moves-forbidden = this problem allows only the tilts { $letters }
for-variant-explain-search-intro = A state is where all the marbles lie. The search takes states from its queue in order and tries each allowed tilt on each. A new state joins the queue. One already seen is skipped, since it was already reached in as few tilts or fewer. A tilt that loses is skipped too, and the search goes on.
