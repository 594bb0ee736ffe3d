## The steps that lead up to 13460.

practice-not-contest = a step is asked only of a contest board: at most 10 cells a side, with one red marble and one blue
practice-no-flag = { $flag } does not go with a step
practice-piece = { $piece ->
    [red] Red
    [blue] Blue
   *[hole] The hole
}
practice-prints = Line: { $line }
practice-expected = Expected: { $subject }
practice-wrong-line = Line { $number } of the output ({ $subject }) should be "{ $expected }", and is "{ $printed }".
practice-wrong-form = The numbers and words are right, but they must be printed plainly: in small letters, with spaces between them and nothing else.
practice-line-count = The output should have { $expected } lines, and has { $printed }.
practice-positions = { $count ->
    [1] Only the first position can be reached.
   *[other] { $count } positions can be reached, of which { $drawn } are drawn.
}
diagnosis-counted = This position is counted.
diagnosis-counted-again = This position is counted a second time.
diagnosis-taken-as-counted = This position has been counted already.
diagnosis-not-counted = This position is not counted.
trace-right-counts = The right search ends here, with { $count ->
    [one] one position
   *[other] { $count } positions
}.
next-take-step = Go on to { $problem }.
fix-on-line = { $text } on line { $line }
