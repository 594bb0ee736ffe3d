help-solve = 보드마다 정답을 출력합니다
help-solve-problem = 문제 번호: 13459, 13460, 15644, 15653 (기본값: 13460)
help-solve-examples =
    marbles solve < board.txt
