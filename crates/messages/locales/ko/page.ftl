## The page's wording of what a terminal says with a flag or a command

page-unsanitized = 보드 { $run }개를 모두 맞혔지만 메모리 접근을 검사하기 전에 채점 시간이 끝났습니다.
page-time-left = 남은 보드에는 약 { $seconds }초가 더 걸립니다.
page-fits-other = 돌려 본 모든 보드에서 { $problem }의 정답을 출력했습니다.
page-starved = 컴퓨터가 너무 바빠 프로그램이 CPU 시간을 받지 못해서 채점할 수 없습니다. 다른 프로그램을 닫고 다시 채점하세요.
page-not-contest = 문제에서 허용하지 않는 보드입니다. 가로세로 10칸 이하이고, 빨간 구슬과 파란 구슬이 하나씩 있어야 합니다.
page-fix-not-mended = { $count ->
    [0] 고친 코드를 하나도 시험하지 못했습니다.
   *[other] 고친 코드 { $count }개를 시험했지만 맞는 것이 없었습니다.
}
page-fix-unparsed = 틀린 코드이지만, 고칠 수 있는 언어는 C, C++, Java, Kotlin, Python, JavaScript뿐입니다.
page-fix-stop-budget = 시간이 다 되었습니다.
page-not-of-task = 보드의 크기나 구슬의 수가 이 문제의 조건에 맞지 않습니다.
page-too-many-positions = 이 보드는 상태가 수백만 개라서 어떤 프로그램도 제한 시간 안에 탐색할 수 없습니다.
page-outside-contest = 실제 문제에는 나오지 않는 보드입니다. 문제의 보드는 가로와 세로가 10 이하이고, 빨간 구슬과 파란 구슬이 하나씩입니다.
page-problem = { $problem }{ $by ->
    [path] {" "}(파일 이름으로 판단)
    [series] {" "}(번호 없는 제목이라 출력으로 추정)
    [code] {" "}(파일 내용과 출력으로 추정)
    [no-limit] {" "}(횟수 제한이 없어서 추정, { -count }번이라면 오답)
   *[flag] {""}
}

## In a browser, which runs programs slowly and has another compiler

page-slowest = 가장 느린 보드는 { $ms } ms 걸렸고, 이 브라우저에서의 제한은 { $allowed }초입니다. 실제 채점기는 더 빠르고 제한은 { $seconds }초입니다.
page-cpu-limit = { $allowed }초가 지나도 끝나지 않았습니다. 이 브라우저에서 채점기의 { $seconds }초에 해당하는 시간입니다. 끝나지 않는 반복문이나 이미 방문한 상태를 다시 탐색하는 곳을 찾아보세요.
page-browser-compiler = 백준의 컴파일러는 받아 줄 수도 있는 코드를 브라우저의 컴파일러가 거부해서 채점하지 못했습니다. 아래 줄을 다른 방법으로 고쳐 쓰고 다시 채점하세요.
    { $output }

## What to do next, said above the report

page-read-warnings = 아래의 경고를 확인한 뒤 제출하세요.
page-mend-build = 아래의 첫 번째 오류를 고치고 다시 채점하세요.
page-mend-mistake = 아래의 첫 번째 실수를 고치고 다시 채점하세요. 가려져 있던 실수가 더 나올 수 있습니다.

## A run that is stepped through

replay-own = 내 프로그램: { $moment ->
    [taken] 처리 중인 상태
    [rolling] 지금 변수의 값
   *[put] 새로 넘기는 상태
}
replay-rules = 규칙
replay-rules-after = 규칙: { $tilt } 방향으로 기울인 뒤
replay-note = { $note ->
    [no-tilt] 여기서는 어느 방향으로 기울이는지 알 수 없습니다.
    [astray] 기울이기 전의 위치가 규칙에 맞는 위치인지 확인되지 않았습니다.
    [lost] 이렇게 기울이면 실패입니다.
   *[won] 이렇게 기울이면 성공입니다.
}
replay-container = { $kind ->
    [queue] 큐에서 기다리는 상태
    [stack] 스택에서 기다리는 상태
    [calls] 진행 중인 호출
    [taken] 지금까지 처리한 상태
   *[visited] 방문 기록에 추가한 값
}
replay-misplaced = 이번 기울이기에서 구슬이 규칙과 다른 칸에 놓이고, 프로그램은 그 위치를 그대로 넘깁니다.
replay-shows-here = 여기서 드러날 뿐, 고칠 줄은 다른 곳일 수 있습니다.
