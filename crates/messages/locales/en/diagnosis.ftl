## Named mistakes. Their own texts are in mistakes.ftl.

diagnosis-proved = How this is known: on all { $boards } boards compared, your program answered exactly like a model program that makes { $count ->
    [1] this mistake
   *[other] the { $count } mistakes named
}.
diagnosis-mistake = { $count ->
    [1] Inferred from its answers
   *[other] Inferred from its answers ({ $number }/{ $count })
}
diagnosis-story = { $board ->
    [failing] On the failing board
   *[other] On another board
}, this is how a model program with this mistake plays. Only the final answer comes from your program:
diagnosis-rule = The rule
diagnosis-look-for = Look for
diagnosis-should = Should happen
diagnosis-acts-as-if = A model with this mistake
diagnosis-agreed = The first tilts ({ $tilts }) go as they should:
diagnosis-right-answer = Right answer: { $answer }
diagnosis-your-answer = Your answer: { $answer }
diagnosis-nothing = (nothing)
diagnosis-no-answer = (none: it did not finish)

diagnosis-stays = { $who } does not move.
diagnosis-backs-up = { $who } is pushed back one cell.
diagnosis-rolls = { $who } rolls { $cells } and stops.
diagnosis-share-a-cell = Both are in one cell.
diagnosis-counted-as = Counted as tilt { $count }.

diagnosis-wins = A win in { $tilts ->
    [1] 1 tilt
   *[other] { $tilts } tilts
}.
diagnosis-wins-miscounted = A win in { $tilts }, counted as { $count }.
diagnosis-blue-drops = Blue drops, so this way loses.
diagnosis-plays-on = Red is still on the board.
diagnosis-no-win = No tilts can win this board.
diagnosis-over-limit = The shortest win takes { $tilts } tilts, which is over the limit.
diagnosis-taken-as-visited = This position is mistaken for one already visited, and is skipped.
diagnosis-gives-up = Blue drops, and the whole search ends.
diagnosis-skips-other-tilts = Blue drops, and the remaining directions are not tried.
diagnosis-stops-short = The search does not go on from here to the win.
diagnosis-misprints = The same result, but printed differently.
diagnosis-needs-square = With walls added to make this board square, your answer is { $answer }.

## When nothing is named

diagnosis-no-match = No known mistake, nor any combination of up to four, was found to match your program's answers exactly, so none is named.
diagnosis-cut-short = The budget ran out before a mistake could be proved, so none is named.
diagnosis-where = Where it goes wrong
diagnosis-contradiction = For this position your program answers { $answer }. But going by its own answers after each of the four tilts, the answer here would be { $implied }. So it is wrong here, or after one of these tilts.
diagnosis-this-position = This position
diagnosis-answer-from-here = Your answer from here: { $answer }
diagnosis-checklist = Small boards, each aimed at one rule:
diagnosis-status = { $status ->
    [right] right
    [wrong-answer] one was answered wrongly
    [not-blamed] no step was seen to break it
   *[broken] a wrong step breaks it
}
diagnosis-missed = Answered wrongly
diagnosis-no-blame = A wrong answer does not show that the rule is broken: a bug anywhere in the search can make any board go wrong.
diagnosis-steps-only = No model program gives exactly your program's answers. The wrong steps were seen by running your program itself.
diagnosis-all-passed = All of these were answered correctly, so the bug shows only in a longer game or a rarer position.
diagnosis-rule-title = { $rule ->
    [rolling] Rolling to a wall or the hole
    [stacking-in-rows] Stacking left and right
    [stacking-in-columns] Stacking up and down
    [blue-drops] Blue dropping alone
    [both-drop] Both dropping
    [limit] Wins of { -limit } and { -over-limit } tilts
    [no-solution] No solution
   *[non-square] Boards that are not square
}
for-variant-diagnosis-contradiction = For this position your program answers { $answer }. But going by its own answers after each allowed tilt, the answer here would be { $implied }. So it is wrong here, or after one of these tilts.
