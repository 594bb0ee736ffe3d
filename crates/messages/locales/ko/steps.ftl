## Wrong steps: what the learner's own program was seen to do.

grounds-label = { $grounds ->
    [seen] 실행에서 확인
    [confirmed] 실험으로 확인
   *[inferred] 출력으로 추론
}
step-title = { $kind ->
    [wrong-start] 엉뚱한 위치에서 탐색 시작
    [wrong-position] 구슬이 엉뚱한 칸에 멈춤
    [play-after-loss] 실패한 뒤에도 계속 진행
    [letter-in-the-way] 구슬이 빈칸 앞에서 멈춤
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
    [bare] 다음 보드에서:
    [failing] 위의 반례에서:
    [other] 위의 반례와는 다른 보드입니다(정답: { $expected }, 내 출력: { $actual }).
   *[only] 보드(정답: { $expected }, 내 출력: { $actual }):
}
step-same-board = 바로 앞과 같은 보드입니다.

step-marble = { $color ->
    [red] 빨강
   *[blue] 파랑
} { $place ->
    [none] 없음
   *[other] { $place }
}
step-marbles = { $first }, { $second }
step-misplaced = { $color ->
    [red] 빨간
   *[blue] 파란
} 구슬을 { $right ->
    [hole] 구멍
   *[other] { $right }
} 대신 { $place ->
    [none] 격자 밖
   *[other] { $place }
}에
step-two-misplaced = { $first }, { $second }
step-wrong-start = { $at } 보드와 다른 위치({ $start })에서 탐색을 시작했습니다.
step-wrong-position = { $at } { $tilt } 방향으로 기울일 때 { $marbles } 놓았습니다.
step-only-this-direction = 나머지 세 방향에서는 틀린 움직임이 보이지 않았습니다.
step-no-such-tilt = { $at } 어느 방향으로 기울여도 나올 수 없는 상태({ $to })를 만들었습니다.
step-letter-in-the-way = { $at } { $color ->
    [red] 빨간
   *[blue] 파란
} 구슬이 { $cell } 앞에서 멈췄습니다. 그 칸에는 구슬이 없는데, 앞서 기울일 때 적은 { $letter } 글자가 남아 있었습니다.
step-play-after-loss = { $at } { $tilt } 방향으로 기울이면 파란 구슬이 빠져 실패인데, 그 결과를 이어서 탐색할 상태로 남겼습니다.
step-state-changed = { $at } 만든 상태({ $to })는, 다른 기울이기가 끝난 위치({ $stale })에서 이어 기울였을 때 나오는 결과입니다.
step-state-dropped = { $at } { $tilt } 방향이 최단 경로의 다음 수인데, 그렇게 기울인 결과에서 탐색을 이어 가지 않았습니다.
step-wrong-count = { $at } { $tilts }번 만에 성공하는 길까지 탐색했는데 { $counted }번이라고 답했습니다.
step-missed-win = { $at } { $tilt } 방향으로 기울이면 성공인데, 성공으로 처리하지 않았습니다.
step-both-drop-wins = { $at } { $tilt } 방향으로 기울이면 두 구슬이 모두 빠져 실패입니다. 그런데 이를 성공으로 센 것과 같은 답({ $actual })을 냈습니다.
step-false-win = { $at } 어느 방향으로 기울여도 성공이 아닌데, 거기서 탐색을 끝내고 답({ $actual })을 냈습니다.
step-kept-longer = { $at } 더 짧은 경로를 찾아 놓고도 { $tilts }번짜리 경로를 답으로 냈습니다. 최소 횟수는 { $least }번입니다.
step-first-longer = { $at } { $least }번짜리 최단 경로를 찾지 못한 채 { $tilts }번짜리 경로를 답으로 냈습니다.
step-loss-ends-search = { $at } { $tilt } 방향으로 기울이면 파란 구슬이 빠지는데, 그것만 보고 보드 전체를 포기했습니다.
step-stopped-early = { $at } 탐색을 더 이어 가지 않았습니다. 이 보드는 { $least }번이면 성공합니다.
step-ended-early = { $at } { $least }번짜리 최단 경로에 이르기 전에 탐색을 멈췄습니다.
step-limit-seen = { $depth }번에서 멈추는데, { $limit ->
    [0] 이 문제에는 횟수 제한이 없습니다
   *[other] 문제의 제한은 { $limit }번입니다
}.
step-stopped-late = { $at } { $tilts }번 만의 성공을 인정했습니다. 제한은 { $limit }번입니다.
step-wrong-path = { $at } 횟수는 맞혔지만, 출력한 경로로는 성공하지 못합니다.
step-wrong-output = { $at } 출력이 문제에서 요구하는 것과 다릅니다(정답: { $expected }, 내 출력: { $actual }).
step-no-answer = { $at } 정답을 출력하지 않았습니다(정답: { $expected }).
step-extra-output = { $at } 답 말고도 다른 내용을 출력했습니다.
step-crash = { $at } 비정상 종료했습니다.
step-bad-access = { $at } 잘못된 메모리에 접근했습니다.
step-endless-loop = { $at } 반복문 하나가 수천 번을 돌고도 끝나지 않아 실행을 멈췄습니다.
step-replay = 이때 실행된 줄과 그 값:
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
step-frame-counted = { $count }번이라고 답함
step-frame-note = { $note ->
    [no-such-tilt] 나올 수 없는 위치
    [plays-on] 이 위치를 상태로 남김
    [left-behind] 다른 기울이기가 끝난 위치
    [from-stale] 거기서 기울이면 나오는 상태
    [new] 여기서 탐색을 이어 가야 함
    [dropped] 기울인 결과를 탐색하지 않음
    [no-win] 성공으로 처리하지 않음
    [win] 여기서 성공한 것처럼 답함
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
line-others = 그 밖에 관찰한 것:
line-not-found = { $seen ->
    [0] 잘못된 줄은 찾지 못했습니다. 시험해 본 수정 가운데 효과가 확인된 것이 없습니다.
   *[other] 실험으로는 잘못된 줄을 찾지 못했습니다. 표시한 줄은 실수가 드러난 곳입니다.
}
line-confirmed = { $how ->
    [changed] 이 부분을 바꾼
    [with-others] 이 부분과 다른 줄을 함께 바꾼
    [added] 여기에 문장을 넣은
    [removed] 이 부분을 지운
    [moved] 이 부분을 옮긴
   *[flipped] 그 순간에만 이 조건의 참과 거짓을 뒤집은
} 복사본은 { $cure ->
    [all] 시험한 보드 { $boards }개를 모두 맞힘
    [short] 속도를 위해 횟수 제한을 낮추고 시험한 짧은 보드 { $boards }개를 모두 맞힘
    [some] 틀렸던 보드 { $boards }개에서 정답을 구함
   *[step] 그 동작이 바로잡힘(모든 보드를 맞힌 것은 아님)
}
line-seen = { $what ->
    [left] 여기서 탐색이 끝남
    [took-win] 그때 이 조건을 거쳐 성공을 처리하는 코드가 실행됨
    [moves] 구슬을 움직이거나 어디까지 갈지 정함
    [wrote-letter] 여기서 그 글자를 적음
    [printed] 여기서 출력함
    [crashed] 여기서 오류가 남
    [loops] 이 반복문이 끝나지 않음
    [self-comparison] 같은 값끼리 비교함
    [zero-for-letter-o] 이것은 숫자 0, 구멍은 알파벳 O
    [missing-break] `break`가 없어 다음 case까지 실행됨
    [shallow-copy] 바깥 목록만 복사하므로 안의 행은 공유됨
   *[assignment-in-test] `=`는 대입, 비교는 `==`
}

## When there are none

trace-not-traced = { $why ->
    [command] --command로 실행한 프로그램은 소스가 없어 실행 과정을 추적하지 않습니다.
    [language] { $language } 프로그램은 실행 과정을 추적하지 않아 출력만으로 판단합니다. 추적하는 언어는 C, C++, Java, Kotlin, Python, JavaScript입니다.
    [probes] 실행 과정을 기록하는 복사본을 만들지 못해 추적하지 못했습니다. 코드가 잘못되었다는 뜻은 아닙니다.
    [output-differs] 실행 과정을 기록하는 복사본의 출력이 원본과 달라서 추적 결과를 버렸습니다.
    [no-states] 실행된 부분에서 구슬의 위치를 탐색하는 과정을 찾지 못해 실행 과정을 추적하지 못했습니다.
    [no-search] 이 단계에는 보여 줄 탐색이 없어, 실험으로 확인한 줄만 알려 줍니다.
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
next-change-problem = { $problem }를 푼 코드라면 그 문제로 채점하세요.
next-find-it = { $hints ->
    [verdict] 틀리는 보드를 직접 찾아 고친 뒤 다시 채점하세요.
    [board] 이 보드에서 프로그램을 따라가 보며 고친 뒤 다시 채점하세요.
   *[cause] 이렇게 동작하는 줄을 찾아 고친 뒤 다시 채점하세요.
}
next-mend-line = { $line }번째 줄부터 살펴 고친 뒤 다시 채점하세요. 가려져 있던 실수가 더 나올 수 있습니다.
next-follow-to-line = 그 보드에서 { $line }번째 줄까지 프로그램을 따라가 보세요. 원인은 그 줄일 수도 있고, 그보다 앞일 수도 있습니다.
next-mend-mistake = 위의 첫 번째 실수를 고치고 다시 채점하세요. 가려져 있던 실수가 더 나올 수 있습니다.
next-debug = 반례를 넣고 실행해, 처음으로 규칙과 달라지는 곳을 찾아보세요.
next-more-hints = 막히면 --hints { $hints } 옵션으로 힌트를 더 볼 수 있습니다.
next-save = --save DIR 옵션은 반례를 파일로 저장하고 실행 명령을 알려 줍니다.
next-command = { $action ->
    [run] 다음 명령으로 그 반례를 넣어 실행할 수 있습니다.
    [fix] 막히면 다음 명령으로 작은 수정안을 찾아볼 수 있습니다.
    [read] 다음 명령으로 지문을 볼 수 있습니다.
   *[trace] 다음 명령은 내 탐색과 올바른 탐색을 나란히 보여 줍니다.
}

## For a teacher's variant

for-variant-step-no-such-tilt = { $at } 허용된 어느 방향으로 기울여도 나올 수 없는 상태({ $to })를 만들었습니다.
step-no-such-position = { $at } 허용된 방향으로는 어떻게 기울여도 나올 수 없는 상태({ $to })가 탐색에 있었습니다.
