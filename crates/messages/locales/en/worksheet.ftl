help-worksheet = Write exercises to print, with their answers on separate pages
help-worksheet-file = The page to write. Open it in a browser to print it
help-worksheet-problem = { -problems } (default: { -count })
help-worksheet-seed = A whole number from 0; the same seed gives the same exercises (default: 0)
help-worksheet-count = How many exercises of each of the three kinds, 1 to 50 (default: 4)
help-worksheet-force = { help-force }
help-worksheet-examples =
    marbles worksheet sheet.html                      twelve exercises on the usual rules
    marbles worksheet --seed 2 --count 6 b.html       other ones, and more
    marbles worksheet --problem task.toml sheet.html  on your own rules

worksheet-not-html = the worksheet's name must end in .html, and { $file } does not
worksheet-too-few = this problem has too few different boards for { $count } exercises of each kind
worksheet-done = Wrote { $count } exercises and their answers to { $file }

worksheet-title = Marble Escape
worksheet-answers = { $title }: Answers
worksheet-name = Name
worksheet-seed = Sheet { $seed }
worksheet-legend = R is a red marble, B is a blue one, the black disc is the hole, and grey cells are walls.
worksheet-tilt-heading = Predict a tilt
worksheet-tilt = Draw the marbles on the empty tray, as they lie after the tilt that is written above it. Leave out a marble that drops, and note if the tilt wins or loses.
worksheet-path-heading = Find the shortest path
worksheet-path = Win in as few tilts as you can. Write them as letters: L for left, R for right, U for up and D for down.
worksheet-first-path-heading = { worksheet-path-heading }
worksheet-first-path = { worksheet-path } Of several shortest paths, give the first in alphabetical order.
worksheet-any-path = Any other win that is as short is right too.
worksheet-wrong-heading = Find the wrong step
worksheet-wrong = Each picture should follow from the one before it by the tilt above it. In each row, exactly one does not. Which one, and what rule does it break?
worksheet-blank-path = Tilts
worksheet-blank-tilt = Step
worksheet-blank-rule = Rule
worksheet-wrong-answer = Step { $number } is wrong. { $rule }
