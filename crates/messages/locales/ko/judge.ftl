help-judge = 내 풀이를 채점해 작은 반례와 틀린 이유를 찾습니다
help-judge-sources = 소스 파일, 또는 소스 파일이 든 폴더
help-judge-problem = { -problems } (기본값: 경로나 코드에 있는 번호나 제목, 없으면 { -count })
help-judge-language = { $languages }, { $last_language } 중 하나 (기본값: 확장자로 판단)
help-judge-boards = 이 파일의 보드를 먼저 돌리고 결과를 하나씩 보여 줍니다
help-judge-thorough = 기본 테스트가 끝난 뒤에도 채점 시간이 다 될 때까지 새 보드를 돌립니다
help-judge-budget = 프로그램 하나의 채점 시간(초), 0보다 커야 합니다 (기본값: 60)
help-judge-seed = 무작위 보드를 만들 때 쓰는 시드 (기본값: 0)
help-judge-threads = 동시에 실행할 개수, 1 이상 (기본값: 코어 수, 최대 8)
help-judge-all = 모든 실수를 자세히 보여 줍니다 (기본값: 첫 번째 실수와 나머지의 제목)
judge-other-mistakes = 그 밖에 찾은 것 { $count }개(--all 옵션으로 자세히 볼 수 있습니다):
help-judge-hints = 어디까지 알려 줄지: verdict(결과), board(반례), cause(원인), line(줄) (기본값: line)
help-judge-json = 프로그램마다 JSON 객체 하나를 출력합니다
help-judge-command = 실행 파일을 채점합니다. 뒤에 오는 인자는 모두 그 프로그램에 넘깁니다
help-judge-examples =
    marbles judge Main.java                  프로그램 하나를 채점합니다
    marbles judge --problem 15653 main.cpp   횟수 제한이 없는 문제로 채점합니다
    marbles judge --language pypy main.py    PyPy로 실행합니다
    marbles judge --boards mine.txt main.py  내가 만든 보드를 먼저 돌립니다
    marbles judge week3/                     폴더 전체의 결과를 표로 봅니다
    marbles judge --select --html out .      스터디원별 결과 페이지를 만듭니다
    marbles judge --command ruby main.rb     그 밖의 언어를 채점합니다

## Progress

judge-stage = { $stage ->
    [building] 컴파일 중
    [testing] 채점 중
    [sanitizing] 메모리 접근 검사 중
    [exploring] 새 보드로 채점 중
    [shrinking] 더 작은 반례를 찾는 중
    [tracing] 틀린 줄을 찾는 중
   *[diagnosing] 틀린 이유를 찾는 중
}
judge-first-failure = 첫 반례: { $verdict } (정답 "{ $expected }", 출력 "{ $printed }")

## The verdict

judge-problem = { $problem }{ $by ->
    [path] {" "}(경로로 판단)
    [series] {" "}(번호 없는 제목으로 추정, --problem으로 변경)
    [code] {" "}(파일 내용과 출력으로 추정, --problem으로 변경)
    [no-limit] {" "}(횟수 제한이 없어서 추정, { -count }번이라면 오답)
    [default] {" "}(기본값, --problem으로 변경)
   *[flag] {""}
}
judge-verdict = { $verdict ->
    [accepted] 맞았습니다!!
    [wrong-answer] 틀렸습니다
    [time-limit] 시간 초과
    [memory-limit] 메모리 초과
    [output-limit] 출력 초과
    [runtime-error] 런타임 에러
    [compile-error] 컴파일 에러
   *[incomplete] 채점 미완료
}
judge-summary-accepted = 돌려 본 보드 { $run }개를 모두 맞혔습니다.
judge-summary-unsanitized = 보드 { $run }개를 모두 맞혔지만 메모리 접근을 검사하기 전에 채점 시간이 끝났습니다. --budget을 늘려 보세요.
judge-summary-compile = 소스가 컴파일되지 않습니다.
judge-summary-compile-limit = 컴파일러가 시간, 메모리 또는 출력 제한을 넘어 중단했습니다.
judge-summary-failed = { $run ->
    [1] 첫 보드부터 통과하지 못했습니다.
   *[other] 보드 { $run }개를 돌려 반례를 찾았습니다.
}
judge-slowest = 가장 오래 걸린 보드는 { $ms } ms입니다(제한 { $seconds }초).
judge-peak-memory = 메모리는 최대 { $mb } MB를 썼습니다(제한 { $limit } MB).
judge-traced = 다른 보드 { $boards }개에서는 탐색 과정을 한 단계씩 규칙과 비교했습니다.
judge-sanitized = 보드 { $boards }개는 메모리 접근도 검사했습니다.

## A failing board

judge-counterexample = 작은 반례(그대로 붙여 넣으세요):
judge-on-another-board = 위의 반례와는 다른 보드입니다.
judge-your-board = 내 보드
judge-size = 크기
judge-result = 결과
judge-expected = 정답
judge-printed = 내 출력
judge-printed-again = 다시 실행
judge-stderr = 표준 에러
judge-nothing = (출력 없음)
judge-truth-none = 어떻게 기울여도 파란 구슬을 빠뜨리지 않고 빨간 구슬만 빼낼 수는 없습니다.
judge-truth-win = 최소 { $tilts }번 기울이면 성공합니다: { $path }
judge-truth-over-limit = 최소 { $tilts }번({ $path }) 기울여야 하므로 { $limit }번 제한을 넘습니다.
judge-extra-output = 답은 맞지만 다른 내용도 함께 출력했습니다.
judge-withheld = 이 보드에서의 결과: { $verdict }
judge-cpu-limit = CPU 시간을 { $seconds }초 넘게 썼습니다. 무한 루프가 있는지, 이미 방문한 상태를 다시 탐색하지는 않는지 확인하세요.
judge-wall-limit = { $seconds }초가 지나도 끝나지 않았고, 그 시간의 대부분을 기다리는 데 썼습니다. sleep이나 pause처럼 기다리는 코드가 있는지 확인하세요.
judge-memory-limit = 메모리를 { $mb } MB 넘게 썼습니다. 큐나 재귀가 끝없이 커지지는 않는지, 배열이 너무 크지는 않은지 확인하세요.
judge-output-limit = { $mb } MB 넘게 출력했습니다. 반복문 안에 출력문이 있는지 확인하세요.
judge-crashed = 비정상 종료했습니다({ $name }).{ $name ->
    [SIGSEGV] {" "}배열 범위를 벗어난 인덱스나 끝나지 않는 재귀가 있는지 확인하세요.
    [STATUS_STACK_OVERFLOW] {" "}끝나지 않는 재귀가 있는지 확인하세요.
    [SIGFPE] {" "}0으로 나누는 곳이 있는지 확인하세요.
   *[other] {""}
}
judge-signal = { $number }번 시그널을 받고 종료했습니다.
judge-exit-code = 종료 코드가 { $code }입니다. 종료 코드가 0이 아니면 무엇을 출력했든 런타임 에러입니다.
judge-invalid-access = 잘못된 메모리에 접근하므로 답이 맞더라도 우연입니다. { $note }
judge-at-line = { $line }번째 줄 `{ $code }`: { $words }
judge-unstable = 같은 보드인데 실행할 때마다 결과가 달라서({ $first }, { $second }) 로직의 실수를 확정할 수 없습니다. 초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, 난수, 해시 집합의 순서에 기대는 코드가 있는지 확인하세요.
judge-bad-path = 횟수는 맞지만 { $flaw ->
    [absent] 경로를 출력하지 않았습니다.
    [missing] 경로에 { $tilt }번째 기울이기가 없어 빨간 구슬이 빠지기 전에 끝납니다.
    [not-a-tilt] 경로의 { $tilt }번째 글자({ $letter })가 L, R, U, D 중 하나가 아닙니다.
    [forbidden] 경로의 { $tilt }번째 기울이기({ $letter })는 이 문제에서 금지한 방향입니다.
    [drops-blue] 경로의 { $tilt }번째 기울이기에서 파란 구슬이 빠집니다.
    [after-the-win] 빨간 구슬이 빠진 뒤에도 경로가 { $tilt }번째 기울이기로 이어집니다.
   *[strays] 경로가 { $tilt }번째 기울이기에서 어긋납니다. 거기서는 남은 횟수로 성공할 수 없습니다.
}
judge-backwards = 경로를 거꾸로 읽으면 성공합니다.
judge-fits-other = 돌려 본 모든 보드에서 { $problem }의 정답을 출력했습니다. 그 문제를 푼 코드라면 --problem { $name } 옵션으로 채점하세요.
judge-also-wrong = 이 보드에서는 답 자체도 틀립니다:

## Warnings

judge-java-package = 제출하기 전에 `package { $package };` 줄을 지우세요. 채점 사이트는 패키지 안의 클래스를 찾지 못합니다.
judge-java-class-name = 제출하기 전에 `main`이 있는 클래스의 이름을 `Main`으로 하고, 다른 클래스에는 public을 붙이지 마세요. `{ $class }` 클래스는 채점 사이트에서 오류가 납니다.
judge-reads-input-file = { $line }번째 줄에서 "{ $file }" 파일을 읽습니다. 채점 사이트에는 이 파일이 없으니 제출하기 전에 표준 입력으로 바꾸세요.
judge-cpp-saved-as-c = 확장자는 .c이지만 C++로만 컴파일됩니다. 제출할 때 언어를 C++로 고르세요.
judge-time-grows = 기울이는 횟수가 늘수록 시간이 급격히 늘어납니다. 바로 끝나는 보드는 약 { $shallow } ms인데, 금방 풀리지 않는 보드는 크기가 작아도 { $deep } ms 이상 걸리는 경우가 많습니다. 방문 배열로 이미 본 상태를 건너뛰는 탐색은 두 경우의 시간이 비슷합니다.
judge-timed-out-once = 이 보드에서 한 번 시간 초과가 났지만 따로 다시 실행하니 통과했습니다. 컴퓨터가 바빴거나 시간 제한에 아슬아슬한 코드입니다.
judge-undefined-behaviour = 정의되지 않은 동작(UB)이 있어 컴파일러가 바뀌면 답이 달라질 수 있습니다. { $note }
judge-anomaly = { $seen } 이 때문에 답이 달라지는 보드는 찾지 못했습니다.
judge-anomaly-marbles = 빨간 구슬 { $red }, 파란 구슬 { $blue }
judge-position-skipped = 이 보드에서는 { $from } 상태에서 한 번 기울이면 { $to } 상태가 됩니다. 처음 나오는 상태인데도 탐색하지 않았습니다.
judge-odd-tilt = 이 보드에서 { $from } 상태 다음에 { $to } 상태를 탐색했습니다. 어느 방향으로 기울여도 그렇게 되지 않습니다.
judge-queue-nearly-full = 이 보드에서 큐에 상태가 { $held }개 들어갔고, 배열의 크기는 { $room }입니다.
judge-no-sanitizer = 이 환경에서는 새니타이저로 빌드하거나 실행할 수 없어 배열 범위를 벗어난 접근은 검사하지 못했습니다.

## Several programs

judge-column-file = 파일
judge-column-problem = 문제
judge-column-language = 언어
judge-column-boards = 보드
judge-column-notes = 실수 (경고)
judge-not-judged = 채점 불가
judge-note-fits = { $problem }의 답과 일치
judge-note-unstable = 실행할 때마다 답이 다름
judge-note-line = { $line }번째 줄
judge-note-fails-on = { $size } 보드에서 틀림
judge-default-problem = * 경로에 문제 번호나 제목이 없어 기본값으로 채점했습니다. --problem으로 바꿀 수 있습니다.
judge-table-hint = 프로그램별 반례와 자세한 설명은 --html DIR 옵션을 붙이거나 파일 하나만 채점하면 볼 수 있습니다.

## Errors

judge-interrupted = 결과가 나오기 전에 채점을 중단했습니다
judge-no-sources = 소스 파일이 없습니다: { $folder }
judge-not-contest = { $file }: { $number }번째 보드는 문제의 조건에 맞지 않습니다. 가로와 세로는 10 이하, 빨간 구슬과 파란 구슬은 하나씩이어야 합니다
judge-missing-toolchain = { $language } 실행 환경을 찾지 못했습니다. 설치 방법: { $install }
judge-unknown-language = { $file }: 지원하지 않는 확장자입니다. --language로 언어({ $languages })를 고르거나 --command로 실행하세요
judge-not-text = { $file }: 텍스트 파일이 아닙니다. 소스 파일은 UTF-8로 저장하고, 실행 파일은 --command로 채점하세요
judge-empty-source = { $file }: 빈 파일입니다. 저장했는지 확인하세요
judge-source-too-large = { $file }: { $mb } MB가 넘어 풀이 코드로 보기에는 너무 큽니다
judge-cannot-read = { $file } 파일을 읽을 수 없습니다: { $cause }
judge-no-command = 실행 파일을 찾을 수 없습니다: '{ $program }'
judge-cannot-start = 실행할 수 없습니다: { $program }: { $cause }
judge-scratch-failed = 임시 폴더에서 작업할 수 없습니다: { $cause }

## For a teacher's variant

for-variant-judge-truth-none = 허용된 방향으로는 어떻게 기울여도 성공할 수 없습니다.
judge-truth-none-within = { $limit }번 이하로는 어떻게 기울여도 성공할 수 없습니다.
judge-later-path = 최소 횟수로 성공하는 경로이지만, 사전순으로 더 앞서는 경로({ $path })가 있습니다.
judge-not-of-task = { $file }: { $number }번째 보드는 문제의 조건에 맞지 않습니다. 행 { $rows }, 열 { $columns }, 빨간 구슬 { $reds }개, 파란 구슬 { $blues }개여야 합니다
judge-too-many-positions = { $file }: { $number }번째 보드는 상태가 수백만 개라서 어떤 프로그램도 제한 시간 안에 탐색할 수 없습니다
