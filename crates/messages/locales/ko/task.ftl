## What is wrong with a line of a task file.

task-syntax = TOML 문법에 맞지 않습니다: { $words }
task-too-long = 문제 파일은 { $kb } KB 이하여야 합니다
task-no-version = 문제 파일에는 다음 줄이 있어야 합니다: version = { $version }
task-newer = 이 파일의 버전은 { $found }인데, 지금 설치된 marbles는 버전 { $version }까지 읽습니다. marbles를 업데이트하세요
task-unknown-key = 없는 키입니다: '{ $key }'. 쓸 수 있는 키: { $keys }
task-bad-value = { $key }의 값은 { $key ->
    [version] 1 이상의 정수여야 합니다
    [title] 따옴표로 감싼 { $title }자 이하의 한 줄이어야 합니다
    [story] 따옴표로 감싼 글이어야 합니다
    [limit] 1 이상 { $limit } 이하의 정수이거나 "none"이어야 합니다
    [reds] 1 이상 { $marbles } 이하의 정수여야 합니다
    [blues] 0 이상 { $blues } 이하의 정수여야 합니다
    [directions] L, R, U, D 중 몇 글자를 한 번씩 따옴표로 감싼 것이어야 합니다. 예: "LRD"
    [output] "decide", "count", "path", "first-path" 중 하나여야 합니다
   *[sides] 3 이상 { $side } 이하의 최솟값과 최댓값이어야 합니다. 예: [4, 12]
}
task-too-many-marbles = 구슬이 모두 { $count }개입니다. 최대 { $most }개까지 쓸 수 있습니다
task-no-room = 가장 큰 보드에도 테두리 안쪽에 구멍과 구슬을 놓을 칸이 모자랍니다
