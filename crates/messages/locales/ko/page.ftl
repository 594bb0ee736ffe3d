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

## What to do next, said above the report

page-read-warnings = 아래의 경고를 확인한 뒤 제출하세요.
page-mend-build = 아래의 첫 번째 오류를 고치고 다시 채점하세요.
page-mend-mistake = 아래의 첫 번째 실수를 고치고 다시 채점하세요. 가려져 있던 실수가 더 나올 수 있습니다.
