## A teacher's variant. A message `for-variant-ID` takes the place of `ID`, and so on: see `Lang::id_for`.

for-variant-statement-tray = 정사각형 칸으로 나뉜 쟁반이 있다. 각 칸은 벽 아니면 바닥이고, 바닥 한 칸에는 구멍이 뚫려 있다. 다른 바닥 칸에는 빨간 구슬 { $reds }개{ $blues ->
    [0] 가 놓여 있다. 빨간 구슬을
   *[other] 와 파란 구슬 { $blues }개가 놓여 있다. 파란 구슬은 쟁반에 남겨 두고 빨간 구슬만
}{ $reds ->
    [1] {""}
   *[other] {" "}모두
} 구멍에 떨어뜨리려고 한다.
for-variant-statement-tilting = 구슬에는 손을 댈 수 없고, 쟁반을 다음 방향으로만 기울일 수 있다: { $ways }.
for-several-statement-rule-1 = 한 번 기울이면 모든 구슬이 함께 그 방향으로 구르며, 어느 구슬도 더 구를 수 없을 때까지 기울인 채로 둔다.
for-one-marble-statement-rule-1 = 한 번 기울이면 구슬이 그 방향으로 구르며, 더 구를 수 없을 때까지 기울인 채로 둔다.
for-several-statement-rule-2 = 구슬은 벽 앞이나 이미 멈춘 다른 구슬 앞에서 멈춘다. 두 구슬이 한 칸에 겹치는 일은 없다.
for-one-marble-statement-rule-2 = 구슬은 벽 앞에서 멈춘다.
for-one-marble-statement-rule-3 = 구멍에 닿으면 곧바로 떨어진다.
for-several-statement-rule-4 = { $blues ->
    [0] 빨간 구슬이 모두 떨어지면 이긴다. 한 번에 다 떨어지지 않아도 된다.
   *[other] 파란 구슬이 하나라도 떨어지면 진다. 같은 기울이기에서 마지막 빨간 구슬이 먼저 떨어졌더라도 마찬가지다. 파란 구슬이 떨어지지 않은 채 빨간 구슬이 모두 떨어지면 이긴다.
}
for-one-marble-statement-rule-4 = 구슬이 떨어지면 이긴다.
for-variant-statement-input = 첫째 줄에 행의 수 N과 열의 수 M이 주어진다 ({ $least_rows } ≤ N ≤ { $rows }, { $least_columns } ≤ M ≤ { $columns }). 이어지는 N개의 줄에 맨 위 행부터 한 행씩, M개의 문자가 주어진다. `#` 문자는 벽, `.` 문자는 빈 바닥, 영문 대문자 `O`는 구멍, `R`은 빨간 구슬{ $blues ->
    [0] 이다.
   *[other] , `B`는 파란 구슬이다.
}
for-several-statement-promises = 쟁반의 테두리 칸은 모두 벽이다. `O`는 정확히 한 번, `R`은 { $reds }번{ $blues ->
    [0] {""}
   *[other] , `B`는 { $blues }번
} 나온다.
statement-way = { $letter ->
    [L] 왼쪽
    [R] 오른쪽
    [U] 위(첫 행 쪽)
   *[D] 아래(마지막 행 쪽)
}
statement-letter = { $letter ->
    [L] 왼쪽은 `L`
    [R] 오른쪽은 `R`
    [U] 위는 `U`
   *[D] 아래는 `D`
}

for-variant-statement-can-win-title = 구슬 탈출: 이길 수 있을까
for-no-limit-statement-can-win-question = 기울이는 횟수에는 제한이 없다. 이길 수 있을까?
for-no-limit-statement-can-win-output = 이길 수 있으면 `1`을, 없으면 `0`을 출력한다.
for-no-limit-statement-shortest-path-question = 기울이는 횟수에는 제한이 없다. 가장 적게 기울여서 이기는 방법을 찾아보자.
for-variant-statement-shortest-path-output = 이기는 데 필요한 기울이기의 최소 횟수를 출력한다. 둘째 줄에는 기울인 방향을 순서대로 붙여서 출력한다({ $letters }). 가장 짧은 방법이 여럿이면 어느 것이든 정답이다. { $limit }번 이하로는 이길 수 없으면 `-1`만 출력한다.
for-no-limit-statement-shortest-path-output = 이기는 데 필요한 기울이기의 최소 횟수를 출력한다. 둘째 줄에는 기울인 방향을 순서대로 붙여서 출력한다({ $letters }). 가장 짧은 방법이 여럿이면 어느 것이든 정답이다. 아무리 기울여도 이길 수 없으면 `-1`만 출력한다.
statement-first-path-title = 구슬 탈출: 사전순 첫 경로
statement-first-path-question = 기회는 { $limit }번뿐이다. 가장 적게 기울여서 이기는 방법 가운데 사전순으로 가장 앞서는 것을 찾아보자.
for-no-limit-statement-first-path-question = 기울이는 횟수에는 제한이 없다. 가장 적게 기울여서 이기는 방법 가운데 사전순으로 가장 앞서는 것을 찾아보자.
statement-first-path-output = 이기는 데 필요한 기울이기의 최소 횟수를 출력한다. 둘째 줄에는 기울인 방향을 순서대로 붙여서 출력한다({ $letters }). 가장 짧은 방법이 여럿이면 사전순({ $alphabet })으로 가장 앞서는 것을 출력한다. { $limit }번 이하로는 이길 수 없으면 `-1`만 출력한다.
for-no-limit-statement-first-path-output = 이기는 데 필요한 기울이기의 최소 횟수를 출력한다. 둘째 줄에는 기울인 방향을 순서대로 붙여서 출력한다({ $letters }). 가장 짧은 방법이 여럿이면 사전순({ $alphabet })으로 가장 앞서는 것을 출력한다. 아무리 기울여도 이길 수 없으면 `-1`만 출력한다.

statement-sample-won = 예제 { $number }에서 가장 짧은 방법 하나는 `{ $path }`이다.
statement-sample-lost = 예제 { $number }에서는 어떻게 기울여도 이길 수 없다.
statement-sample-over = 예제 { $number }에서는 가장 짧은 방법이 { $tilts }번이라서 제한을 넘는다.
