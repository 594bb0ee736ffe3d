help-fix = 풀이를 맞게 만드는 작은 수정을 찾고 검증합니다
help-fix-source = C, C++, Java, Kotlin, Python, JavaScript 소스 파일. 이 파일은 바꾸지 않습니다
help-fix-problem = { help-judge-problem }
help-fix-language = { $languages }, { $last_language } 중 하나 (기본값: 확장자로 판단)
help-fix-budget = 수정을 찾는 시간(초), 0보다 커야 합니다 (기본값: 60, Kotlin은 180)
help-fix-seed = 무작위 보드를 만들 때 쓰는 시드 (기본값: 0)
help-fix-output = 고친 사본을 이 파일에 저장합니다
help-fix-force = { help-force }
help-fix-json = JSON 객체 하나를 출력합니다
help-fix-examples =
    marbles fix main.py                       고칠 곳과 그 이유를 봅니다
    marbles fix main.cpp --output fixed.cpp   고친 사본을 저장합니다
    marbles fix Main.java | git apply         내 파일에 바로 적용합니다

## Progress

fix-judging = 원래 코드를 채점하는 중
fix-searching = 수정을 시험하는 중 (지금까지 { $count }개)
fix-rewriting = 기울이는 부분을 새로 쓰는 중
fix-proving = 고친 코드를 채점하는 중

## The result

fix-title = { $result ->
    [mended] 고쳤습니다
    [right] 이미 맞는 코드입니다
    [partial] 일부만 고쳤습니다
    [unproved] 검증을 끝내지 못했습니다
    [incomplete] 채점을 끝내지 못했습니다
   *[other] 고치지 못했습니다
}
fix-right = 기본 테스트를 모두 통과하므로 고칠 곳이 없습니다.
fix-mended = 아래 { $edits }가지를 고치면 기본 테스트 { $suite }개와, 수정을 찾을 때 쓰지 않은 새 보드 { $fresh }개를 모두 통과합니다.
fix-sanitized = 보드 { $count }개는 메모리 접근 검사도 통과했습니다.
fix-unproved = 아래처럼 고친 코드는 돌려 본 보드를 모두 통과했습니다. 하지만 전부 돌리지는 못했으므로 아직 틀릴 수도 있습니다.
fix-partial = 아직 틀리는 보드가 있습니다. 아래 수정 { $edits }가지는 일부를 바로잡고, 남은 문제는 마지막 보드에서 볼 수 있습니다.
fix-not-mended = { $count ->
    [0] 고친 코드를 하나도 시험하지 못했습니다.
   *[other] 고친 코드 { $count }개를 시험했지만 맞는 것이 없었습니다.
} 어디서 틀리는지는 `marbles judge`로 볼 수 있습니다.
fix-unjudged = 돌려 본 보드에서는 틀리지 않았지만, 전부 돌리지는 못했습니다.
fix-refused = 컴파일되지 않습니다. 컴파일 에러부터 고쳐 주세요.
fix-unparsed = 틀린 코드이지만, 고칠 수 있는 언어는 C, C++, Java, Kotlin, Python, JavaScript뿐입니다. 반례는 `marbles judge`로 볼 수 있습니다.
fix-stop-no-ideas = 더 시험해 볼 만한 작은 수정이 없습니다.
fix-stop-budget = 시간이 다 되었습니다. 더 해 보려면 --budget을 늘리세요.
fix-stop-interrupted = 도중에 중단했습니다.
fix-at-lines = { $count ->
   *[other] { $lines }번째 줄
}
fix-remaining = 아직 틀리는 보드
fix-evidence-edit = 이 보드의 정답: { $expected }. 이 수정이 없으면 { $does }.
fix-evidence-fixes = 이 보드의 정답: { $expected }. 이 수정 전에는 { $does }. 수정한 뒤에는 이 보드를 맞힙니다.
fix-evidence-step = 이 보드의 정답: { $expected }. 이 수정 전에는 { $does }. 수정하면 잘못된 단계 하나가 없어지지만, 이 보드는 아직 틀립니다.
fix-evidence-compile = 이 수정이 없으면 컴파일되지 않습니다.
fix-evidence-still = 이 보드의 정답: { $expected }. 그런데 { $does }.
fix-does-print = 출력이 { $printed }입니다
fix-does-nothing = 아무것도 출력하지 않습니다
fix-does-crash = 런타임 에러가 나거나 배열 밖에 접근합니다
fix-does-overrun = 너무 오래 걸립니다

## The mended copy

fix-output-is-source = --output이 소스 파일 자신을 가리킵니다. 원본은 바꾸지 않으니 다른 파일을 지정하세요.
fix-saved = 저장했습니다: { $file }
fix-not-saved = 고치지 못했으므로 저장하지 않았습니다: { $file }
fix-diff-of-text = 파일의 인코딩이나 줄 바꿈 방식 때문에 이 diff를 `patch`로 적용할 수 없습니다. --output을 쓰세요.
fix-diff-outside = { $file } 파일이 현재 폴더 밖에 있어서 `git apply`와 `patch -p1`은 이 diff를 거부합니다. 그 파일이 있는 폴더에서 marbles fix를 실행하거나 --output을 쓰세요.

## What each edit mends

fix-edit-operator = 조건의 연산자가 틀렸습니다: `{ $old }` → `{ $new }`
fix-edit-self-comparison = 같은 값끼리 비교하고 있어서 아무것도 가려내지 못합니다: `{ $old }` → `{ $new }`
fix-edit-constant = 값이 틀렸습니다: `{ $old }` → `{ $new }`
fix-edit-name = 변수를 잘못 썼습니다: `{ $old }` → `{ $new }`
fix-edit-exchange = 두 값의 자리가 서로 바뀌었습니다: `{ $old }` → `{ $new }`
fix-edit-sign = 방향이 반대입니다: `{ $old }` → `{ $new }`
fix-edit-condition = 조건이 틀렸습니다: `{ $old }` → `{ $new }`
fix-edit-jump = 이 문장 뒤에 실행이 엉뚱한 곳으로 넘어갑니다: `{ $old }` → `{ $new }`
fix-edit-missing-jump = 멈추거나 건너뛰어야 할 곳에서 계속 실행합니다. 필요한 문장: `{ $new }`
fix-edit-move = `{ $new }` 문장을 실행하는 시점이 틀렸습니다. 이 자리로 옮겨야 합니다.
fix-edit-removal = `{ $old }` 문장은 여기서 실행하면 안 됩니다.
fix-edit-missing-statement = `{ $new }` 문장이 여기에도 있어야 합니다.
fix-edit-array-size = 인덱스가 배열의 끝을 넘어갑니다. 크기를 늘립니다: `{ $old }` → `{ $new }`
fix-edit-zero-for-o = 구멍은 영문 대문자 O인데, 코드는 `{ $old }` 값을 찾고 있습니다.
fix-edit-start-cells = 구슬이 떠난 뒤에도 보드에 R, B 글자가 남아 있어서, 그 칸으로 굴러오는 구슬을 막습니다.
fix-edit-rolls-over-hole = 구슬이 구멍을 지나쳐 계속 굴러갑니다. 구멍에 닿는 순간 빠져야 합니다.
fix-edit-overlap = 두 구슬이 한 칸에 겹치는 것을 막지 않습니다. 뒤에 있던 구슬은 한 칸 덜 가서 멈춰야 합니다.
fix-edit-debug-output = 답 말고 다른 것도 출력합니다. 채점기는 출력 전체를 답으로 읽습니다.
fix-edit-print-answer = 구한 답이 실제로 출력되어야 합니다.
fix-edit-no-win-answer = 성공하는 방법을 찾지 못했을 때의 출력은 { $no_win }이어야 합니다.
fix-edit-last-win = 나중에 찾은 답이 더 긴데도 앞의 답을 덮어씁니다. 더 짧을 때만 바꿔야 합니다.
fix-edit-shared-path = 네 방향이 경로 하나를 같이 쓰면서 계속 덧붙입니다. 새 상태마다 경로를 따로 만들어야 합니다.
fix-edit-limit = 기울이기는 정확히 { $limit }번까지 허용됩니다: `{ $old }` → `{ $new }`
fix-edit-limit-untested = { $limit }번 제한에 닿은 상태는 더 기울이지 않아야 합니다. 여기서 탐색을 멈추도록 고쳤습니다.
fix-edit-limit-unwanted = 이 문제에는 기울이는 횟수 제한이 없습니다.
fix-edit-count-per-state = 큐에서 상태를 꺼낼 때마다 횟수가 늘어납니다. 횟수는 그 상태에 오기까지 기울인 수여야 합니다.
fix-edit-stack-for-queue = 가장 나중에 넣은 상태부터 꺼내므로 처음 찾은 답이 최소가 아닐 수 있습니다: `{ $old }` → `{ $new }`
fix-edit-gives-up = 다른 방향이나 다른 상태에서 성공할 수 있는데도 여기서 탐색을 포기합니다.
fix-edit-blue-ignored = 파란 구슬이 빠지면, 빨간 구슬이 함께 빠져도 실패입니다.
fix-edit-visited-one-marble = 상태는 두 구슬의 위치로 정해집니다. 한 구슬의 위치만으로 방문 처리를 하면 새로운 상태를 건너뜁니다.
fix-edit-shared-key = 서로 다른 상태의 키가 같아질 수 있어, 하나를 이미 방문했다고 보고 건너뜁니다. 상태마다 키가 달라지게 고칩니다.
fix-edit-no-visited = 같은 상태를 몇 번이고 다시 탐색해서 너무 오래 걸립니다. 상태마다 한 번만 탐색하면 됩니다.
fix-edit-not-restored = 기울인 뒤 구슬을 제자리로 돌려놓지 않아서, 이어지는 코드가 바뀐 위치를 씁니다. 위치를 저장했다가 되돌립니다.
fix-edit-shallow-copy = `{ $old }` 식은 행을 공유하므로, 한쪽을 바꾸면 다른 쪽도 바뀝니다.
fix-edit-negative-index = 여기서 인덱스가 음수가 되어 배열 밖에 접근할 수 있습니다. 먼저 검사하도록 고쳤습니다.
fix-edit-yes-or-no = 이 문제는 기울인 횟수가 아니라 1 또는 0을 출력해야 합니다.
fix-edit-spelling = 여기에는 그런 이름이 없습니다: `{ $old }` → `{ $new }`
fix-edit-punctuation = 기호가 빠졌거나 잘못 놓였습니다: `{ $old }` → `{ $new }`
fix-edit-import = 불러오지 않은 이름을 씁니다. 빠진 줄: `{ $new }`
fix-edit-declaration = 컴파일러가 요구하는 것이 빠졌습니다: `{ $old }` → `{ $new }`
fix-edit-rewritten = 새로 쓴 부분: 이 부분을 맞게 만드는 작은 수정을 찾지 못해, 한 상태에서 네 방향으로 기울이는 코드를 새로 썼습니다. 입력을 읽는 코드와 상태를 꺼내는 코드 등 나머지는 그대로입니다. 원래 코드와 비교해 보세요.
fix-edit-direction-order = 출력에 필요한 순서대로 방향을 시도해야 하므로, 방향 배열을 모두 그 순서로 바꿨습니다.
fix-edit-forbidden-direction = 이 문제에서 금지한 방향을 시도하고 있어, 모든 방향 배열에서 그 방향을 뺐습니다.
for-variant-fix-edit-shared-path = 모든 방향이 하나의 경로를 함께 쓰며 기울이기를 덧붙입니다. 새 상태마다 자기 경로가 있어야 합니다.
for-variant-fix-edit-rewritten = 새로 쓴 부분: 이 부분을 맞게 만드는 작은 수정을 찾지 못해, 한 상태에서 기울이는 코드를 새로 썼습니다. 입력을 읽는 코드와 상태를 꺼내는 코드 등 나머지는 그대로입니다. 원래 코드와 비교해 보세요.
