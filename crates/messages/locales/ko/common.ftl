label-error = 오류
label-warning = 경고
label-notice = 참고

output-failed = 출력을 쓸 수 없습니다: { $cause }
output-unwritten = 파일을 쓸 수 없습니다: { $file }: { $cause }
output-not-ours = { $file }: 이미 있는 파일이고 marbles가 만든 그대로인지 확인할 수 없습니다. 다른 이름을 지정하거나, 덮어쓰려면 --force를 붙이세요
output-edited = { $file }: marbles가 만든 뒤에 내용이 바뀐 파일입니다. 다른 이름을 지정하거나, 바뀐 내용을 버리려면 --force를 붙이세요
help-force = marbles가 만들지 않았거나 만든 뒤에 바뀐 파일도 덮어씁니다
io-not-found = 그런 파일이나 폴더가 없습니다
io-denied = 권한이 없습니다
io-is-folder = 파일이 아니라 폴더입니다
io-full = 디스크가 가득 찼습니다

## Help

heading-usage = 사용법
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
heading-examples = 예시
help-help = 이 도움말을 보여 줍니다
help-marbles = 구슬 탈출의 정답을 구하고, 내 풀이의 반례와 틀린 이유를 찾습니다
help-marbles-lang = 메시지 언어: en 또는 ko (기본값: 시스템 언어)
help-marbles-version = 버전을 보여 줍니다
help-marbles-examples =
    marbles < board.txt        정답 코드처럼 답을 출력합니다
    marbles judge Main.java    내 코드의 작은 반례를 찾습니다
    marbles explain board.txt  풀이를 한 번 기울일 때마다 그려 줍니다
    marbles serve              이 모든 것을 브라우저에서 합니다

## Usage errors

usage-no-value = { $argument }에 값이 필요합니다
usage-bad-value = { $argument }에 쓸 수 없는 값입니다: '{ $value }'
usage-unknown = 알 수 없는 인자입니다: '{ $argument }'
usage-unknown-command = 없는 명령입니다: '{ $name }'
usage-missing = 필요한 인자가 빠졌습니다: { $argument }
usage-twice = 같은 옵션을 두 번 썼습니다: { $argument }
usage-conflict = 함께 쓸 수 없는 옵션입니다: { $argument }, { $other }
usage-not-utf8 = UTF-8이 아닌 인자가 있습니다
usage-other = 인자가 부족합니다
usage-similar = 혹시 이것인가요? { $name }
usage-see-help = 사용법은 '{ $command } --help'로 볼 수 있습니다.

## Completions and the manual page

help-completions = 셸 자동 완성 스크립트를 출력합니다
help-completions-shell = 셸 이름: bash, elvish, fish, powershell, zsh
help-completions-examples =
    source <(marbles completions bash)
    marbles completions powershell | Out-String | Invoke-Expression
help-man = man 페이지를 출력합니다
help-man-examples =
    marbles man > marbles.1 && man ./marbles.1
heading-exit-codes = 종료 코드
exit-codes = 0: 완료 또는 정답. 1: 채점한 프로그램이 틀림. 2: 잘못된 입력이나 사용법. 3: 답을 내지 못함.

-problems = 문제 번호({ -decide }, { -count }, { -path }, { -unlimited }), 단계(read, roll, tilt, reach) 또는 문제 파일(FILE.toml)
