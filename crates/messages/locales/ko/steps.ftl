## Wrong steps: what the learner's own program was seen to do.

step-heading = { $count ->
    [1] 실행에서 확인
   *[other] 실행에서 확인 { $number }/{ $count }
}
step-title = { $kind ->
    [wrong-start] 엉뚱한 위치에서 탐색 시작
    [wrong-position] 구슬이 엉뚱한 칸에 멈춤
    [play-after-loss] 실패한 뒤에도 계속 진행
    [state-changed] 엉뚱한 위치에서 기울임
    [state-dropped] 새 위치를 버림
    [wrong-count] 횟수를 잘못 셈
    [missed-win] 성공을 놓침
    [false-win] 성공이 아닌데 성공으로 처리
    [longer-win] 최소 횟수가 아닌 답을 냄
    [stopped-early] 성공을 앞두고 탐색을 멈춤
    [stopped-late] 제한을 넘은 성공을 인정
    [wrong-path] 출력한 경로로는 성공하지 못함
    [wrong-output] 결과를 잘못 출력
    [extra-output] 답 이외의 내용을 출력
    [crash] 비정상 종료 또는 잘못된 메모리 접근
   *[endless-loop] 반복문이 끝나지 않음
}

step-on-board = { $board ->
    [other] 다른 보드에서
   *[failing] 이 보드에서
}
step-at-start = { $board ->
    [other] 다른 보드의 시작 위치에서
   *[failing] 시작 위치에서
}
step-after = { $board ->
    [other] 다른 보드를 { $path }로 기울인 위치에서
   *[failing] { $path }로 기울인 위치에서
}
step-board = { $board ->
    [failing] 위의 반례에서:
    [other] 위의 반례와는 다른 보드입니다(정답: { $expected }, 내 출력: { $actual }).
   *[only] 보드(정답: { $expected }, 내 출력: { $actual }):
}
step-same-board = 바로 앞과 같은 보드입니다.

step-marbles = 빨강 { $red }, 파랑 { $blue }
step-misplaced = { $color ->
    [red] 빨간
   *[blue] 파란
} 구슬을 { $right ->
    [hole] 구멍
   *[other] { $right }
} 대신 { $place }에
step-two-misplaced = { $first }, { $second }
step-wrong-start = { $at } 보드와 다른 위치({ $start })에서 탐색을 시작했습니다.
step-wrong-position = { $at } { $tilt } 방향으로 기울일 때 { $marbles } 놓았습니다.
step-only-this-direction = 나머지 세 방향은 맞게 움직였습니다.
step-no-such-tilt = { $at } 어느 방향으로 기울여도 나올 수 없는 위치({ $to })로 넘어갔습니다.
step-play-after-loss = { $at } { $tilt } 방향으로 기울이면 파란 구슬이 빠져 실패인데, 거기서 탐색을 이어 갔습니다.
step-state-changed = { $at } 기울여야 하는데, 앞서 기울였을 때 구슬이 멈춘 위치({ $stale })에서 기울였습니다.
step-state-dropped = { $at } { $tilt } 방향으로 기울이면 최단 경로 위의 새 위치가 나오는데, 거기서 탐색을 이어 가지 않았습니다.
step-wrong-count = { $at } { $tilts }번 만에 성공하는 길을 찾고도 { $counted }번으로 셌습니다.
step-missed-win = { $at } { $tilt } 방향으로 기울이면 성공인데, 성공으로 처리하지 않았습니다.
step-both-drop-wins = { $at } 성공했다고 답했지만, { $tilt } 방향으로 기울이면 파란 구슬도 함께 빠지고 다른 방향으로도 성공하지 못합니다.
step-false-win = { $at } 성공했다고 답했지만, 거기서는 어느 방향으로 기울여도 성공이 아닙니다.
step-kept-longer = { $at } 더 짧은 경로를 찾아 놓고도 { $tilts }번짜리 경로를 답으로 냈습니다. 최소 횟수는 { $least }번입니다.
step-first-longer = { $at } { $least }번짜리 최단 경로를 찾지 못한 채 { $tilts }번짜리 경로를 답으로 냈습니다.
step-loss-ends-search = { $at } { $tilt } 방향으로 기울이면 파란 구슬이 빠지는데, 그것만 보고 보드 전체를 포기했습니다.
step-stopped-early = { $at } 탐색을 더 이어 가지 않았습니다. 이 보드는 { $least }번이면 성공합니다.
step-limit-seen = { $depth }번에서 멈추는데, { $limit ->
    [0] 이 문제에는 횟수 제한이 없습니다
   *[other] 문제의 제한은 { $limit }번입니다
}.
step-stopped-late = { $at } { $tilts }번 만의 성공을 인정했습니다. 제한은 { -limit }번입니다.
step-wrong-path = { $at } 횟수는 맞혔지만, 출력한 경로로는 성공하지 못합니다.
step-wrong-output = { $at } 탐색은 제대로 끝났지만 출력이 틀렸습니다(정답: { $expected }, 내 출력: { $actual }).
step-extra-output = { $at } 답 말고도 다른 내용을 출력했습니다.
step-crash = { $at } 비정상 종료했거나 잘못된 메모리에 접근했습니다.
step-endless-loop = { $at } 반복문 하나를 빠져나오지 못해 다음 상태로 넘어가지 못했습니다.
step-why-skip = 왜 건너뛰기만 하면 될까요? "파란 구슬이 빠지면 실패"는 그렇게 기울이면 안 된다는 뜻이지, 보드를 풀 수 없다는 뜻이 아닙니다. 여기서 { $tilt } 방향은 실패이니 고르지 않으면 되고, 처음부터 { $path }로 기울이면 파란 구슬을 빠뜨리지 않고 성공합니다. 건너뛴 위치는 저장하지 않으므로, 답으로 세는 경로에 파란 구슬이 빠지는 기울이기가 끼어들 일도 없습니다.

## Their drawings

step-frame-after = { $path }로 기울인 뒤
step-frame-should = 올바른 동작: { $tilt }
step-frame-seen = 실행에서 확인한 동작
step-frame-place = { $who }: { $place }{ $ground ->
    [outside] , 보드 밖
    [wall] , 벽 속
    [hole] , 구멍 위
   *[floor] {""}
}
step-frame-count = 횟수는 { $count }번
step-frame-counted = 여기서의 성공을 { $count }번으로 셈
step-frame-note = { $note ->
    [no-such-tilt] 나올 수 없는 위치
    [plays-on] 여기서 탐색을 이어 감
    [left-behind] 앞서 기울였을 때 멈춘 위치
    [from-stale] 그 위치에서 다시 기울임
    [new] 여기서 탐색을 이어 가야 함
    [dropped] 기울인 결과를 탐색하지 않음
    [no-win] 성공으로 처리하지 않음
    [win] 여기서 성공했다고 답함
    [no-further] 여기서 더 나아가지 않음
    [skip] 이 방향만 건너뛰고 계속
   *[gives-up] 여기서 탐색 전체를 끝냄
}
draw-mark = { $mark ->
    [red] R 빨강
    [blue] B 파랑
    [hole] O 구멍
    [wall] # 벽
    [from] r b 구르기 전 위치
    [trail] < > ^ v 지나간 길
    [shared] RB 한 칸에 겹침
    [on-hole] RO BO 구멍 위에 멈춤
   *[place] (행,열)은 0부터
}

## Lines of the source

line-told = { $line }번째 줄: { $part }.
line-others = 함께 살펴볼 줄:
line-only = 살펴볼 줄:
line-assigned = 여기서 `{ $name }`에 넣은 값은 { $value }{ $right ->
    [unknown] {""}
   *[other] , 올바른 값은 { $right }
}
line-chose = 이 조건에 따라 { $line }번째 줄이 실행됨
line-part = { $part ->
    [rolled] 구슬이 어디까지 구를지 정한 조건
    [tests-win] 구멍이나 성공을 확인하는 조건
    [tests-limit] 횟수 제한을 확인하는 조건
    [rejected] 그 위치를 버리기 직전에 검사한 조건
    [marks] 방문 표시를 하거나 지우는 곳
    [left] 여기서 반복이나 함수가 끝남
    [stored] 새 상태를 큐에 넣거나 재귀 호출로 넘기는 곳
    [took] 여기서 다음 상태를 꺼냄
    [kept] 지금까지의 답을 저장하는 곳
    [restores] 상태를 되돌려야 하는 곳
    [finds-marbles] 구슬의 위치를 찾는 반복문
    [builds-path] 경로를 만드는 곳
    [printed] 여기서 출력함
    [crashed] 여기서 오류가 남
    [loops] 이 반복문이 끝나지 않음
    [self-comparison] 같은 값끼리 비교함
    [zero-for-letter-o] 이것은 숫자 0, 구멍은 알파벳 O
    [missing-break] `break`가 없어 다음 case까지 실행됨
    [shallow-copy] 행을 복사하지 않고 공유함
    [assignment-in-test] `=`는 대입, 비교는 `==`
   *[ran-in-wrong-steps] 틀린 동작에서는 실행되고 맞는 동작에서는 거의 실행되지 않은 줄
}

## When there are none

trace-not-traced = { $why ->
    [command] --command로 실행한 프로그램은 소스가 없어 실행 과정을 추적하지 않습니다.
    [language] { $language } 프로그램은 실행 과정을 추적하지 않아 출력만으로 판단합니다. 추적하는 언어는 C, C++, Java, Python, JavaScript입니다.
    [probes] 실행 과정을 기록하는 복사본을 만들지 못해 추적하지 못했습니다. 코드가 잘못되었다는 뜻은 아닙니다.
    [output-differs] 실행 과정을 기록하는 복사본의 출력이 원본과 달라서 추적 결과를 버렸습니다. 초기화하지 않은 변수나 배열 범위를 벗어난 인덱스가 있으면 이럴 수 있습니다.
    [no-states] 프로그램에서 구슬의 위치에 해당하는 값을 찾지 못해 실행 과정을 추적하지 못했습니다.
   *[out-of-time] 채점 시간이 먼저 끝나 실행 과정을 추적하지 못했습니다.
}
trace-no-wrong-step = 탐색 과정을 추적했지만 규칙에 어긋나는 동작은 찾지 못했습니다.

## Advice that fits one programming language. It follows that of mistakes.ftl.

advice-debug-output = { $language ->
    [python] `input("N M: ")`의 안내 문구도 출력됩니다. 디버깅에는 `print(..., file=sys.stderr)`를 쓰세요.
    [c] 디버깅에는 `fprintf(stderr, ...)`를 쓰세요.
    [cpp] 디버깅에는 `cerr`를 쓰세요.
    [java] 디버깅에는 `System.err`를 쓰세요.
    [node] 디버깅에는 `console.error`를 쓰세요.
    [rust] 디버깅에는 `eprintln!`을 쓰세요.
   *[other] {""}
}
advice-first-win-returned = { $language ->
    [python] `popleft()`는 가장 먼저 넣은 것을, `pop()`은 가장 나중에 넣은 것을 꺼냅니다.
    [cpp] `front()`는 가장 먼저 넣은 것이고, `back()`이나 스택의 `top()`은 가장 나중에 넣은 것입니다.
    [java] `poll()`은 `add()`로 넣었으면 가장 먼저 넣은 것을, `push()`로 넣었으면 가장 나중에 넣은 것을 꺼냅니다.
    [node] `shift()`는 가장 먼저 넣은 것을, `pop()`은 가장 나중에 넣은 것을 꺼냅니다.
    [rust] `pop_front()`는 가장 먼저 넣은 것을, `pop()`과 `pop_back()`은 가장 나중에 넣은 것을 꺼냅니다.
   *[other] {""}
}
advice-no-failure-output = { $language ->
    [python] `return` 없이 끝난 함수는 `None`을 돌려줍니다.
    [node] `return` 없이 끝난 함수는 `undefined`를 돌려줍니다.
   *[other] {""}
}
advice-shallow-copy = { $language ->
    [python] `grid[:]`, `grid.copy()`, `[row] * n`은 모두 행을 공유합니다. `[row[:] for row in grid]`로 복사하세요.
    [java] 2차원 배열의 `grid.clone()`은 행을 공유합니다. 행마다 따로 `clone()`하세요.
    [node] `[...grid]`, `grid.slice()`, `Array(n).fill(row)`는 모두 행을 공유합니다. `grid.map(row => [...row])`로 복사하세요.
    [c] 배열은 포인터로 넘어갑니다. `memcpy`로 복사하세요.
    [cpp] 배열은 포인터로 넘어갑니다. `memcpy`로 복사하거나 `vector`를 쓰세요.
   *[other] {""}
}
advice-visited-red-only = { $language ->
    [java] `equals`와 `hashCode`에도 네 좌표가 모두 들어가야 합니다.
    [cpp] `set`에 쓰는 `operator<`에도 네 좌표가 모두 들어가야 합니다.
   *[other] {""}
}

## What to do next

next-label = 다음 할 일
next-submit = 제출하세요.
next-read-warnings = 위의 경고를 확인한 뒤 제출하세요.
next-judge-longer = 채점 시간을 늘려 다시 채점하세요.
next-mend-build = 위의 첫 번째 오류를 고치고 다시 채점하세요.
next-change-problem = { $problem }번 문제를 푼 코드라면 그 문제로 채점하세요.
next-find-it = { $hints ->
    [verdict] 틀리는 보드를 직접 찾아 고친 뒤 다시 채점하세요.
    [board] 이 보드에서 프로그램을 따라가 보며 고친 뒤 다시 채점하세요.
   *[cause] 이렇게 동작하는 줄을 찾아 고친 뒤 다시 채점하세요.
}
next-mend-line = { $line }번째 줄부터 살펴 고친 뒤 다시 채점하세요. 가려져 있던 실수가 더 나올 수 있습니다.
next-mend-mistake = 위의 첫 번째 실수를 고치고 다시 채점하세요. 가려져 있던 실수가 더 나올 수 있습니다.
next-debug = 반례를 넣고 실행해, 처음으로 규칙과 달라지는 곳을 찾아보세요.
next-more-hints = 막히면 --hints { $hints } 옵션으로 힌트를 더 볼 수 있습니다.
next-save = --save DIR 옵션은 반례를 파일로 저장하고 실행 명령을 알려 줍니다.
next-command = { $action ->
    [run] 다음 명령으로 그 반례를 넣어 실행할 수 있습니다.
    [fix] 막히면 다음 명령으로 작은 수정안을 찾아볼 수 있습니다.
   *[trace] 다음 명령은 내 탐색과 올바른 탐색을 나란히 보여 줍니다.
}
