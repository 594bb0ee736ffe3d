help-solve = 보드마다 정답을 출력합니다
help-solve-files = 보드가 든 파일 (생략하거나 -이면 표준 입력)
help-solve-problem = { -problems } (기본값: { -count })
help-solve-limit = 기울이기 횟수 제한: 숫자 또는 none (기본값: 문제의 제한)
help-solve-memory = 탐색에 쓸 메모리 한도, 예: 512M. 1M 이상 (기본값: 2G)
help-solve-time = 보드 하나를 탐색할 제한 시간(초) (기본값: 제한 없음)
help-solve-threads = 스레드 수, 1 이상 (기본값: 코어 수)
help-solve-strict = 문제의 입력 형식과 정확히 같은 입력만 받습니다
help-solve-json = 보드마다 outcome, count, path가 든 JSON 한 줄을 출력합니다
help-solve-examples =
    marbles < board.txt                      13460번 정답 코드처럼
    marbles solve --problem 15644 board.txt  최단 경로도 함께
    marbles solve --limit none big.txt       횟수 제한 없이

solve-not-contest = 문제의 제한을 벗어난 보드입니다 ({ $rows }x{ $cols }, 빨간 구슬 { $reds }개, 파란 구슬 { $blues }개).
solve-over-limit = { $needs }번이면 풀리지만 { $limit }번 제한 때문에 실패로 나왔습니다. --limit none을 써 보세요.
solve-maybe-over-limit = { $limit }번 안에는 풀 수 없지만 더 기울이면 풀릴 수도 있습니다. --limit none을 써 보세요.
solve-note-disagrees = 주석에 적힌 답({ $note })과 실제 답({ $answer })이 다릅니다
solve-more-notices = 이후의 같은 안내는 생략합니다
solve-progress = 탐색 중: 최소 { $tilts }번, 상태 { $states }개
solve-not-of-task = 문제 파일의 조건을 벗어난 보드입니다 ({ $rows }x{ $cols }, 빨간 구슬 { $reds }개, 파란 구슬 { $blues }개).
