## A teacher's variant. A message `for-variant-ID` takes the place of `ID`, and so on: see `Lang::id_for`.

for-variant-statement-tray = A tray is divided into square cells, each of them wall or floor. One floor cell has a hole in it. Other floor cells hold { $reds ->
    [1] one red marble
   *[other] { $reds } red marbles
}{ $blues ->
    [0] .
    [1] {" "}and one blue marble.
   *[other] {" "}and { $blues } blue marbles.
} Your aim is to sink { $reds ->
    [1] the red marble
   *[other] every red marble
}{ $blues ->
    [0] .
    [1] {" "}and keep the blue one on the tray.
   *[other] {" "}and keep every blue one on the tray.
}
for-variant-statement-tilting = You may only tilt the tray, and only in these directions: { $ways }.
for-several-statement-rule-1 = All marbles roll that way at once, and the tilt lasts until none can roll any farther.
for-one-marble-statement-rule-1 = The marble rolls that way, and the tilt lasts until it can roll no farther.
for-several-statement-rule-2 = A marble stops in front of a wall, or in front of another marble once that has stopped. Two marbles never share a cell.
for-one-marble-statement-rule-2 = It stops in front of a wall.
for-one-marble-statement-rule-3 = If it reaches the hole, it drops at once.
for-several-statement-rule-4 = { $blues ->
    [0] You win once every red has dropped, in one tilt or in several.
   *[other] If a blue drops, you lose, even if the last red dropped earlier in the same tilt. You win with the tilt after which no red is left, if no blue has dropped.
}
for-one-marble-statement-rule-4 = When it drops, you win.
for-variant-statement-input = The first line holds the number of rows N and the number of columns M ({ $least_rows } ≤ N ≤ { $rows }, { $least_columns } ≤ M ≤ { $columns }). Each of the next N lines holds one row of M characters, from the top row down: `#` for wall, `.` for empty floor, `O` (the capital letter) for the hole{ $blues ->
    [0] {" "}and `R` for a red marble.
   *[other] , `R` for a red marble and `B` for a blue one.
}
for-several-statement-promises = Every cell on the edge of the tray is wall. There is exactly one `O`{ $blues ->
    [0] {" "}and { $reds } of `R`.
   *[other] , { $reds } of `R` and { $blues } of `B`.
}
statement-way = { $letter ->
    [L] left
    [R] right
    [U] up (towards the first row)
   *[D] down (towards the last row)
}
statement-letter = { $letter ->
    [L] `L` for left
    [R] `R` for right
    [U] `U` for up
   *[D] `D` for down
}

for-variant-statement-can-win-title = Marble Escape: Can It Be Won?
for-no-limit-statement-can-win-question = You may tilt as often as you like. Can you win?
for-no-limit-statement-can-win-output = Print `1` if you can win, and `0` if you cannot.
for-no-limit-statement-shortest-path-question = You may tilt as often as you like. Find a way to win with as few tilts as possible.
for-variant-statement-shortest-path-output = Print the least number of tilts that win. On a second line, print those tilts in order as one word, with { $letters }. Any shortest win is accepted. If you cannot win with at most { $limit } tilts, print only `-1`.
for-no-limit-statement-shortest-path-output = Print the least number of tilts that win. On a second line, print those tilts in order as one word, with { $letters }. Any shortest win is accepted. If you cannot win at all, print only `-1`.
statement-first-path-title = Marble Escape: The First Way
statement-first-path-question = You have at most { $limit } tilts. Of the wins with the fewest tilts, find the first in alphabetical order.
for-no-limit-statement-first-path-question = You may tilt as often as you like. Of the wins with the fewest tilts, find the first in alphabetical order.
statement-first-path-output = Print the least number of tilts that win. On a second line, print those tilts in order as one word, with { $letters }. Of several shortest wins, print the word that is first in alphabetical order ({ $alphabet }). If you cannot win with at most { $limit } tilts, print only `-1`.
for-no-limit-statement-first-path-output = Print the least number of tilts that win. On a second line, print those tilts in order as one word, with { $letters }. Of several shortest wins, print the word that is first in alphabetical order ({ $alphabet }). If you cannot win at all, print only `-1`.

statement-sample-won = In sample { $number }, `{ $path }` is a shortest win.
statement-sample-lost = In sample { $number }, no tilts win.
statement-sample-over = In sample { $number }, the shortest win takes { $tilts } tilts, which is over the limit.
