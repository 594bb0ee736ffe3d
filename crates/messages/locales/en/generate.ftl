help-generate = Make distinct boards with an exact answer
help-generate-size = Rows x columns with the border, such as 7x10: 3 to 32 a side, with 3 or more cells inside
help-generate-problem = Boards for this problem, by default of its largest size: { -problems }
help-generate-answer = The least number of tilts, from 1, or none for boards that cannot be won (default: any)
help-generate-count = How many boards, 1 to 1000000 (default: 1)
help-generate-seed = A whole number from 0; the same seed gives the same boards (default: 0)
help-generate-seconds = Give up after searching this many seconds (default: 25)
help-generate-json = Print one JSON object a board, with input and answer
help-generate-examples =
    marbles generate --size 7x7 --answer 5                 a board to practise on
    marbles generate --size 10x10 --answer 11 --count 200  one tilt past the limit of 13460
    marbles generate --size 6x8 --answer none --seed 42    a board that cannot be won

generate-above-maximum = there is no such board: every { $size } board has been tried, and the largest answer is { $maximum }
generate-no-more = made { $made } of { $count } boards: every { $size } board was tried, and no other fits
generate-out-of-time = made { $made } of { $count } boards in the { $seconds } s allowed
generate-interrupted = interrupted after { $made } of { $count } boards
generate-deepest = The search reached an answer of { $tilts }.
generate-try-longer = Give it longer with --seconds, or ask for a larger size, a smaller answer or fewer boards.

help-hardest = Find the board of a size that needs the most tilts
help-hardest-size = Rows x columns with the border, such as 7x10: 3 to 32 a side, with 3 or more cells inside
help-hardest-seconds = Search for this many seconds, more than 0
help-hardest-exhaustive = Try every board, which proves the result; for up to 40 cells inside the border
help-hardest-seed = A whole number from 0 that decides where --seconds searches (default: 0)
help-hardest-json = Print a JSON object with input, answer and proved
help-hardest-examples =
    marbles hardest --size 6x7 --exhaustive               the hardest 6x7 board there is
    marbles hardest --size 10x10 --seconds 60 > hard.txt  Ctrl-C prints the best so far

hardest-progress = best answer { $tilts }
hardest-proved = the answer is { $tilts }. Every { $size } board was tried, and none is harder.
hardest-found = the answer is { $tilts }, the best that this search found.
hardest-known = The hardest { $size } board known has an answer of { $tilts }.
hardest-maximum = The proved maximum for { $size } is { $tilts }.
hardest-interrupted = interrupted, so nothing is proved. The board printed is the best so far, with an answer of { $tilts }.
hardest-nothing = the search ended before it met a board that can be won
hardest-too-many = trying every { $size } board would take days or far longer: it has { $cells } cells inside the border, and the limit is { $limit }. Use --seconds instead.
generate-size-not-of-task = this problem's boards have { $rows } rows and { $columns } columns, and room inside the border for { $pieces } pieces
