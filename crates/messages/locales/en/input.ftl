read-prompt = type or paste a board. Without a size line, end it with an empty line. Ctrl-C quits.
read-zero-hole = the digit 0 is read as the hole. A judge's input has the letter O.
read-io = cannot read it: { $cause }
read-empty = the input is empty. A board is a line such as '3 5', then its rows.
read-no-board = the input has text but no board. A board is a line such as '3 5', then its rows of # . O R B.
read-binary = this is binary data, not text. Save the board as a plain text file.
read-endless-line = the line is too long: over 64 KiB
read-size-disagrees = the size line says { $rows } rows of { $cols } cells, but the board has { $found_rows } of { $found_cols }
read-missing-row = a row is missing: the size line says { $stated } rows, but the board ends after { $found }
read-left-over-row = this row is left over: the size line says { $stated } rows. If a new board starts here, give it a size line.
read-ambiguous = a second board may start here, or the first may go on. Put a size line (rows, then columns) before each board.
read-lost-line-breaks = a whole board seems to stand on this line, and its width cannot be told. Put each row on a line of its own.
read-second-board = a second board starts here, but only one is expected
read-not-strict = not the exact contest format, which --strict asks for: { $rule }

board-too-small = the board is too small: it needs at least 3 rows and 3 columns
board-too-large = the board is too large: the limit is { $most } rows and { $most } columns
board-short-row = this row is short: it has { $found } cells, not { $expected }
board-long-row = this row is too long: it has { $found } cells, not { $expected }
board-stray = stray character { $character }: a cell is one of # . O R B
board-gap = the border has a gap here: every border cell must be a wall (#)
board-no-hole = the board has no hole (O)
board-second-hole = this is a second hole: a board has exactly one
board-no-red = the board has no red marble (R)
board-too-many = too many marbles: the limit is { $most }

strict-encoding = the file has a byte-order mark, or is UTF-16
strict-line-ending = every line must end in LF alone
strict-extra-line = only size lines and rows are allowed
strict-character = no extra spaces, comments, lower case or 0 for O
strict-no-size-line = the size line is missing
strict-not-contest = a board has at most 10 cells a side, one red and one blue

gave-up-memory = gave up: the memory budget of { $mb } MB is spent. A win, if there is one, takes at least { $tilts } tilts. Try a larger --memory.
gave-up-time = gave up: the time budget is spent. A win, if there is one, takes at least { $tilts } tilts. Try a longer --time.
