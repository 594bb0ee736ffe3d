help-explain = 풀이를 한 번 기울일 때마다 그려 주거나, 풀 수 없는 이유를 알려 줍니다
help-explain-file = 보드 파일 (기본값: 표준 입력)
help-explain-moves = 직접 고른 순서대로 기울여 봅니다 (예: LDR)
help-explain-search = BFS가 진행되는 과정을 깊이별로 보여 줍니다
help-explain-svg = 장면들을 이 SVG 파일에 저장합니다
help-explain-gif = 애니메이션을 이 GIF 파일에 저장합니다
help-explain-force = { help-force }
help-explain-json = 보드마다 JSON 객체 하나를 출력합니다
help-explain-problem = { -problems } (기본값: { -count })
help-explain-limit = 기울이기 횟수 제한: 숫자 또는 none (기본값: 문제의 제한)
help-explain-memory = 탐색에 쓸 메모리 한도, 예: 512M. 1M 이상 (기본값: 2G)
help-explain-time = 보드 하나를 탐색할 제한 시간(초) (기본값: 제한 없음)
help-explain-examples =
    marbles explain board.txt                 최단 풀이를 그립니다
    marbles explain board.txt --moves LDR     내 풀이가 어디서 틀리는지 봅니다
    marbles explain board.txt --search        BFS를 깊이별로 따라갑니다
    marbles explain board.txt --gif demo.gif  블로그에 올릴 애니메이션을 만듭니다

explain-board = 보드 { $number }/{ $count }
explain-answer = 정답: { $answer }
explain-searching = 탐색 중
explain-folded = ~는 화면에 들어가지 않아 생략한 행이나 열입니다. --svg는 보드 전체를 그립니다.
explain-one-board = --svg와 --gif는 보드 하나만 그립니다. 입력에는 보드가 { $count }개 있습니다
explain-would-overwrite = 같은 파일을 두 번 지정해서 덮어쓰게 됩니다: { $path }

## The answer and its reason

explain-won = 최소 { $count }번 기울이면 성공합니다: { $path }
explain-too-long = 풀 수는 있지만 { $count }번 기울여야 해서 { $limit }번 제한을 넘습니다: { $path }
explain-unsettled = { $limit }번 안에는 풀 수 없습니다. 더 긴 풀이가 있는지는 탐색 한도 안에 알아내지 못했습니다.
explain-out-of-reach = 어떻게 기울여도 { $reds ->
    [1] 빨간 구슬이 구멍에 닿지 못합니다.
   *[other] 빨간 구슬을 모두 구멍에 넣을 수는 없습니다.
}
explain-blue-drops = { $reds ->
    [1] 빨간 구슬을
   *[other] 빨간 구슬을 모두
} 구멍에 넣을 수는 있지만, 항상 파란 구슬이 함께 빠지거나 먼저 빠집니다. 예: { $path }
explain-no-reason = 어떻게 기울여도 풀 수 없습니다. 상태가 너무 많아 벽 때문인지 파란 구슬 때문인지는 알아내지 못했습니다.
explain-gave-up = { $spent ->
    [time] 시간이
   *[memory] 메모리가
} 모자라 답을 구하지 못했습니다. 풀이가 있다면 { $count }번 이상 기울여야 합니다.

## --moves

explain-moves-bad = --moves에는 L, R, U, D만 쓸 수 있습니다: '{ $letter }'
explain-moves-too-many = --moves는 { $most }번까지만 받습니다
explain-moves-won = { $count }번째 기울이기에서 성공합니다.
explain-moves-lost = { $tilt }번째 기울이기에서 파란 구슬이 빠져 실패합니다.
explain-moves-open = 아직 성공하지 못했습니다. { $count }번 더 기울여야 합니다({ $path }).
explain-moves-stuck = 여기서부터는 어떻게 기울여도 성공할 수 없습니다.
explain-moves-stuck-since = 여기서부터는 어떻게 기울여도 성공할 수 없습니다. { $tilt }번째 기울이기에서 마지막 기회를 놓쳤습니다.
explain-moves-gave-up = 아직 성공하지 못했습니다. 남은 풀이는 탐색 한도 안에 찾지 못했습니다.
explain-moves-unplayed = 그 뒤의 { $count }번은 실행되지 않습니다.
explain-moves-extra = { $count ->
    [0] 이보다 짧은 풀이는 없습니다.
   *[other] 최단 풀이보다 { $count }번 많습니다.
}
explain-moves-over = 모두 { $count }번이라 { $limit }번 제한을 넘습니다.

## --search

explain-search-intro = 상태는 모든 구슬의 위치를 묶은 것입니다. BFS는 큐에서 상태를 차례로 꺼내 네 방향으로 기울여 봅니다. 새 상태는 큐에 넣습니다. 이미 방문한 상태는 더 빨리 갈 수 없으므로 건너뜁니다. 파란 구슬이 빠지는 방향도 건너뛰고, 탐색은 계속합니다.
explain-layer = 깊이 { $depth }: 상태 { $count }개
explain-new = 새 상태 [{ $state }]
explain-seen = 이미 방문 [{ $state }]
explain-unmoved = 이미 방문 (제자리)
explain-loses = 실패: 파랑이 빠짐
explain-wins = 성공: 빨강이 빠짐
explain-still-queued = 큐에서 대기 중
explain-end-won = 깊이 { $count }에서 처음 성공했습니다. 더 얕은 깊이에는 성공이 없었으므로 이것이 최단입니다. 방문한 상태는 { $states }개입니다.
explain-end-exhausted = 큐가 비었습니다. 갈 수 있는 상태 { $states }개를 모두 살펴봤지만 성공하는 경우가 없습니다.
explain-end-limit = 큐에 남은 상태는 기울이기 횟수 제한을 다 썼으므로 탐색을 멈춥니다. 방문한 상태는 { $states }개입니다.
explain-end-full = 처음 { $states }개 상태만 보여 줍니다. 탐색은 그 뒤로도 이어집니다.
explain-moves-forbidden = 이 문제에서는 다음 방향으로만 기울일 수 있습니다: { $letters }
for-variant-explain-search-intro = 상태는 모든 구슬의 위치를 묶은 것입니다. BFS는 큐에서 상태를 차례로 꺼내 허용된 방향으로 기울여 봅니다. 새 상태는 큐에 넣습니다. 이미 방문한 상태는 더 빨리 갈 수 없으므로 건너뜁니다. 실패하는 방향도 건너뛰고, 탐색은 계속합니다.
