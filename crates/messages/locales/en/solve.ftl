help-solve = Print the answer to each board
help-solve-files = Files of boards (default, or -: standard input)
help-solve-problem = { -problems } (default: { -count })
help-solve-limit = The most tilts allowed: a number, or none (default: the problem's)
help-solve-memory = The most memory for searching, such as 512M; at least 1M (default: 2G)
help-solve-time = The most seconds for searching one board (default: no limit)
help-solve-threads = How many threads to use, from 1 (default: one a core)
help-solve-strict = Accept only the exact contest format
help-solve-json = Print one JSON object a board, with outcome, count and path
help-solve-examples =
    marbles < board.txt                      as a solution to 13460 would
    marbles solve --problem 15644 board.txt  with a shortest path
    marbles solve --limit none big.txt       however many tilts it takes

solve-not-contest = this board is outside the contest's limits ({ $rows }x{ $cols }, { $reds } red, { $blues } blue).
solve-over-limit = It can be won in { $needs } tilts, so only the { $limit }-tilt limit makes it a loss. Try --limit none.
solve-maybe-over-limit = No win fits in the { $limit }-tilt limit, but a longer one may exist. Try --limit none.
solve-note-disagrees = the note says { $note }, but the answer is { $answer }
solve-more-notices = further notes like these are left out
solve-progress = searching: at least { $tilts } tilts, { $states } states
solve-not-of-task = this board is outside the task's limits ({ $rows }x{ $cols }, { $reds } red, { $blues } blue).
