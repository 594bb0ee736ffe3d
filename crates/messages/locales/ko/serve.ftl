help-serve = 보드를 그리고, 풀어 보고, 채점하는 웹 페이지를 엽니다
help-serve-port = 127.0.0.1에서 쓸 포트. 0이면 빈 포트를 고릅니다 (기본값: 13460)
help-serve-no-open = 브라우저를 열지 않고 주소만 출력합니다
help-serve-examples =
    marbles serve                        브라우저에서 페이지를 엽니다
    marbles serve --no-open --port 8000  주소만 출력합니다

serve-running = 위 주소에서 페이지를 열 수 있습니다. 브라우저에 페이지가 나타나지 않으면 직접 여세요. 이 주소로는 이 컴퓨터에서 코드를 실행할 수 있으니 다른 사람에게 알려 주지 마세요. Ctrl-C를 누르면 서버가 멈춥니다.
serve-no-browser = 브라우저를 열지 못했습니다. 주소를 직접 열어 주세요
serve-port-taken = { $port }번 포트가 이미 사용 중입니다. 다른 'marbles serve'가 실행 중이면 끝내거나, --port로 다른 포트를 고르세요.
serve-cannot-start = 서버를 시작할 수 없습니다: { $cause }

## Answers to the page

serve-foreign = 이 서버의 페이지에서 온 요청만 받습니다. 'marbles serve'가 출력한 주소를 쓰세요.
serve-no-token = 채점은 코드를 실행하므로 토큰이 필요합니다. 'marbles serve'가 출력한 주소로 다시 열어 주세요.
serve-not-found = 없는 주소입니다.
serve-malformed = 잘못된 요청입니다: { $cause }
serve-not-text = 텍스트 파일이 아닙니다.
serve-too-large = 너무 큽니다. 1 MB까지만 받습니다.
serve-broke = marbles 내부 오류입니다. 서버를 실행한 터미널을 확인하세요.
serve-no-puzzle = 시간 안에 퍼즐을 만들지 못했습니다. 다시 시도하거나 더 쉬운 난이도를 고르세요.
serve-queue-full = 기다리는 채점이 너무 많습니다. 하나가 끝난 뒤 다시 시도하세요.
serve-no-judging = 서버에 남아 있지 않은 채점입니다.
serve-waiting = { $ahead ->
    [0] 채점 준비 중
   *[other] 기다리는 중 (앞에 { $ahead }개)
}
serve-cancelled = 채점을 취소했습니다.
