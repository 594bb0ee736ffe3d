help-trace = 내 프로그램의 탐색을 올바른 탐색과 나란히 보여 주고, 잘못된 동작을 표시합니다
help-trace-source = C, C++, Java, Kotlin, Python, JavaScript 소스 파일
help-trace-problem = { help-judge-problem }
help-trace-language = c, cpp, java, python, pypy, node 중 하나 (기본값: 확장자로 판단)
help-trace-boards = 이 파일의 보드에서 탐색을 보여 줍니다 (기본값: 미리 준비한 보드 몇 개)
help-trace-json = JSON 객체 하나를 출력합니다
help-trace-examples =
    marbles trace main.py                     작은 보드 몇 개에서 봅니다
    marbles trace --boards mine.txt main.cpp  내가 만든 보드에서 봅니다
    marbles trace --problem 15653 Main.java   횟수 제한이 없는 문제로 봅니다
trace-one-file = { $folder }: 폴더입니다. 소스 파일 하나를 지정하세요

trace-found = { $count ->
    [0] 잘못된 동작을 찾지 못했습니다.
   *[other] 잘못된 동작 { $count }가지를 확인했습니다.
}
trace-order = { $order ->
    [queue] 이 프로그램은 { $line }번째 줄에서 큐의 상태를 꺼냅니다.
    [stack] 이 프로그램은 { $line }번째 줄에서 스택의 상태를 꺼냅니다.
    [recursion] 이 프로그램은 재귀로 탐색하며, { $line }번째 줄에서 상태를 받습니다.
    [unknown] 이 프로그램의 상태는 { $line }번째 줄에서 읽었습니다. 구슬 수가 달라서 어느 상태에서 어느 상태가 나왔는지는 추적하지 않습니다.
   *[replay] 이 프로그램은 기울이는 순서를 하나씩 끝까지 실행해 보며, 상태는 { $line }번째 줄에서 읽었습니다.
}
trace-marbles = 구슬의 위치는 { $names }에 있습니다.
trace-count = 횟수는 `{ $name }`입니다.
trace-role = { $role ->
    [grid] 격자
    [direction] 방향 반복문의 변수
    [queue] 기다리는 상태를 담는 곳
   *[visited] 방문 표시를 하는 곳
}: `{ $name }`.
trace-tilt-lines = 새 상태를 계산하는 줄: { $lines }.
trace-how-to-read = 한 줄이 위치 하나이고, (행,열)은 0부터 셉니다. "#5 (#2 L)"은 내 프로그램이 다섯 번째로 꺼낸 상태로, 두 번째 상태를 왼쪽으로 기울여 나왔다는 뜻입니다. "x2"는 두 번 꺼냈다는 뜻입니다. 같은 깊이 안의 순서나, 성공을 찾았을 때 남아 있던 상태는 상관없습니다.
trace-board = 보드 { $number }/{ $count }
trace-column = { $column ->
    [tilts] 깊이
    [red] 빨강
    [blue] 파랑
    [right] 올바른 탐색
   *[yours] 내 프로그램
}
trace-sooner = 이미 방문
trace-not-taken = 꺼내지 않음
trace-its-count = 횟수 { $count }
trace-wrong = 잘못됨
trace-see-step = <- 아래 { $number }번
trace-more-states = 외 { $count }개
trace-right-wins = 올바른 탐색은 이어서 { $tilts }번 만에 성공합니다({ $path }).
trace-right-fails = 올바른 탐색은 성공 없이 여기서 끝납니다.
trace-goes-deeper = 내 프로그램은 깊이 { $depth }까지 탐색합니다.
trace-not-whole = 기록된 것보다 더 많은 상태를 탐색했습니다.
next-judge = 수백 개의 보드로 채점해 보세요.

## Watching and saving

help-judge-watch = 파일을 저장할 때마다 다시 채점합니다. 지난번 반례부터 돌립니다
help-judge-save = 반례와 정답을 이 폴더에 저장하고, 실행 명령을 알려 줍니다
watch-one-file = --watch에는 소스 파일 하나만 지정할 수 있습니다
watch-waiting = { $file } 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요
watch-saved = 파일이 바뀌어 다시 채점합니다
watch-rechecked = { $passed ->
    [0] 지난번 반례 { $count }개를 아직 통과하지 못합니다.
   *[other] 지난번 반례 { $count }개 중 { $passed }개를 이제 통과합니다.
}
watch-board = 반례
save-failed = { $folder } 폴더에 반례를 저장할 수 없습니다: { $cause }
save-withheld = --hints verdict에서는 반례를 보여 주지 않으므로 저장하지 않았습니다
next-saved = 반례는 { $input }, 정답은 { $answer }에 저장했습니다.
