help-solve = Print the answer to each board
help-solve-problem = 13459, 13460, 15644 or 15653 (default: 13460)
help-solve-examples =
    marbles solve < board.txt
