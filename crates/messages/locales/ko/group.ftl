help-judge-select = 경로나 코드로 보아 이 네 문제의 풀이인 파일만 채점합니다
help-judge-html = 프로그램별 결과 페이지와 목록 페이지를 이 폴더에 씁니다
help-judge-csv = 결과표를 엑셀에서 열 수 있는 파일로 씁니다
help-judge-github = GitHub Actions용 주석(annotation)도 출력합니다
help-judge-force = { help-force }

group-passed-over = { $why ->
    [other-problem] 다른 문제의 풀이로 보이는 파일 { $count }개는 건너뛰었습니다:
    [no-program] 완전한 프로그램을 찾지 못한 파일 { $count }개는 건너뛰었습니다:
   *[not-entered] 링크이거나 개발 도구가 쓰는 이름인 폴더 { $count }개는 열어 보지 않았습니다:
}
group-passed-over-total = 건너뜀
group-none-selected = { $count ->
   *[other] 소스 파일 { $count }개 가운데 이 네 문제의 풀이로 보이는 것이 없습니다.
} --select를 빼고 --problem을 지정하면 모든 파일을 채점합니다
group-printed = { $size } 보드에서 { $expected } 대신 { $printed } 출력
group-title = 구슬 탈출 채점 결과
group-column-findings = 틀린 이유
group-column-line = 줄
group-column-warnings = 경고
group-column-board = 반례
group-commonest = 많이 나온 실수
group-no-cause = 원인을 특정하지 못함
group-written = 저장했습니다: { $file }
group-pages-removed = { $folder } 폴더에서 --hints { $hints }보다 많은 힌트가 들어 있을 수 있는 이전 페이지 { $count }개를 지웠습니다.
group-csv-is-source = --csv 뒤에는 결과를 쓸 파일이 와야 하는데 소스 파일이 왔습니다: { $file }
group-total-of = { $verdict ->
    [none] { judge-not-judged }
    [accepted] 정답
    [wrong-answer] 오답
   *[other] { judge-verdict }
}
group-column-member = 멤버
group-column-attempts = 제출
group-attempts = { $attempts }개 중 { $accepted }개 정답
group-spread = 프로그램 { $programs }개{ $members ->
    [0] {""}
   *[other] , { $members }명: { $names }
}
group-witness = 정답: { $expected }, 한 프로그램의 출력: { $printed }
group-source = 전체 코드
group-whole-report = 자세한 결과
line-refused = 첫 번째 컴파일 오류가 난 줄
