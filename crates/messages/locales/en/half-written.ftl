## A program that has a tilt and no search.

half-no-search = There is no search yet.
half-function = `{ $name }`
half-loop = its loop over the directions
half-unclear = Nothing calls { $part }, and it is not clear how to call it, so it was not checked.
half-called = Nothing calls { $part }, so a copy of your program called it with each board's marbles.
half-checked = { $marbles ->
    [1] The roll of one marble in { $part } was checked against the rules, where the other marble is not in the way and nothing drops
   *[2] The tilt in { $part } was checked against the rules, where no marble drops
}: { $wrong ->
    [0] all { $tilts } results are right.
   *[other] { $wrong } of { $tilts } results are wrong.
}
next-mend-tilt = Fix the tilt first{ $line ->
    [none] {""}
   *[other] , from line { $line }
}. Then test it by itself as { $problem }, before you write the search.
next-test-tilt = Test it by itself as { $problem }, which checks the drops too. The steps after it lead to the search.
