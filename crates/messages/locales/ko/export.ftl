help-export = 채점 데이터를 다른 채점기에서 쓸 수 있게 내보냅니다
help-export-folder = 내보낼 폴더: 새 폴더나 빈 폴더
help-export-problem = { -problems } (기본값: { -count })
help-export-format = plain: 1.in, 1.out 형식, icpc: 문제 패키지 전체 (기본값: plain)
help-export-seed = 같은 실수를 잡아내면서 이 시드로만 나오는 테스트를 만듭니다 (기본값: 누구나 가진 고정 테스트)
help-export-boards = 테스트 뒤에 덧붙일, 직접 만든 보드 파일
help-export-json = 내보낸 결과를 JSON 객체로 출력합니다
help-export-examples =
    marbles export --problem 13460 --format plain tests    번호를 붙인 입력과 정답
    marbles export --problem 15644 --format icpc escape    지문, 검증기, 풀이까지 함께
    marbles export --seed 48151623 --boards mine.txt exam  나만 가진 테스트

export-done = { $problem }의 테스트 { $tests }개를 내보냈습니다: { $folder }
export-needs-checker = 최단 경로는 여러 개일 수 있으니 .out 파일과 비교하지 말고 checker.cpp(스페셜 저지)로 채점하세요
export-short-name = ICPC 도구는 폴더 이름을 문제 ID로 쓰며 a-z와 0-9만 허용합니다. 올리기 전에 폴더 이름을 바꾸세요.
export-zip = DOMjudge에 올릴 때는 폴더째 압축하지 말고 폴더 안의 파일들을 압축하세요. problem.yaml이 압축 파일의 최상위에 있어야 합니다
export-not-empty = { $folder } 폴더가 비어 있지 않습니다 (들어 있는 항목: { $entry }). 새 폴더나 빈 폴더를 지정하세요.
export-failed = { $folder }에 아무것도 쓰지 않았습니다: { $cause }
export-not-a-folder = 이 경로나 그 일부가 폴더가 아닙니다
export-interrupted = 중단되었습니다
export-limit-untested = { $limit }번보다 많이 기울여야 하는 보드를 찾지 못해, 이 데이터로는 횟수 제한을 지키는지 확인할 수 없습니다
