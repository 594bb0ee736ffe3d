## The steps that lead up to 13460.

for-step-statement-tray = A tray is divided into square cells, each of them wall or floor. One floor cell has a hole in it. Two marbles, a red and a blue, lie on other floor cells.
statement-cells = Rows and columns count from 0, the border included, so the top left cell is `0 0`.

statement-read-title = Marble Escape, Step 1: Read the Tray
statement-read-question = Where are the two marbles and the hole?
statement-read-output = Print three lines: the row and the column of the red marble, then those of the blue marble, then those of the hole.
statement-read-sample = In sample 1, red is in the third row and the second column, which is `2 1`.

statement-roll-title = Marble Escape, Step 2: Roll One Marble
statement-roll-question = Take the blue marble off the tray, so that its cell is empty floor. When the tray is tilted, the red marble rolls that way until it stops in front of a wall. If it reaches the hole, it drops at once. Where does it end for each of the four directions? Each time it begins in its own first cell.
statement-roll-output = Print four lines, for left, right, up (towards the first row) and down, in that order. Each is the row and the column where red stops, or `hole` if it drops.
statement-roll-sample-1 = In sample 1, walls keep red from moving left or right.
statement-roll-sample-2 = In sample 2, red rolls right through the cell where blue was.
statement-roll-sample-3 = In sample 3, red drops when it rolls right.

statement-tilt-title = Marble Escape, Step 3: One Tilt
statement-tilt-question = What comes of one tilt in each of the four directions? Each tilt begins with the marbles in their first cells.
statement-tilt-output = Print four lines, for left, right, up (towards the first row) and down, in that order. Each is `lose` if blue drops, `win` if only red drops, and otherwise four numbers: red's row and column, and then blue's.
statement-tilt-sample-1 = In sample 1, the marbles never meet.
statement-tilt-sample-2 = In sample 2, tilting left drops red and then blue, which loses.
statement-tilt-sample-3 = In sample 3, tilting left moves nothing, since blue is in red's way.

statement-reach-title = Marble Escape, Step 4: Every Position
statement-reach-question = A position is red's cell together with blue's. You may tilt as often as you like, as long as neither marble drops. How many different positions can you reach?
statement-reach-output = Print the number of positions that can be reached with both marbles on the tray. The first position counts too.
statement-reach-sample-1 = In sample 1, a tilt that would win leads to no position, and the others are still tried.
statement-reach-sample-2 = In sample 2, tilting left drops both marbles, and no other tilt moves them.
statement-reach-sample-3 = In sample 3, a position that is reached in two ways counts once.
