## The steps that lead up to 13460.

practice-not-contest = 단계 문제의 보드는 가로와 세로가 10 이하이고, 빨간 구슬과 파란 구슬이 하나씩이어야 합니다
practice-no-flag = 단계 문제에는 { $flag } 옵션을 쓸 수 없습니다
practice-piece = { $piece ->
    [red] 빨간 구슬
    [blue] 파란 구슬
   *[hole] 구멍
}
practice-prints = 출력: { $line }
practice-expected = 정답: { $subject }
practice-wrong-line = 출력의 { $number }번째 줄({ $subject })이 다릅니다. 정답은 "{ $expected }", 내 출력은 "{ $printed }"입니다.
practice-wrong-form = 수와 단어는 맞습니다. 다만 소문자로, 공백으로만 구분해서, 다른 글자 없이 출력해야 합니다.
practice-line-count = { $expected }줄을 출력해야 하는데 { $printed }줄을 출력했습니다.
practice-positions = { $count ->
    [1] 처음 상태 말고는 만들 수 있는 상태가 없습니다.
   *[other] 만들 수 있는 상태는 { $count }가지이며, 그중 { $drawn }가지를 그렸습니다.
}
diagnosis-counted = 이 상태를 셉니다.
diagnosis-counted-again = 이 상태를 한 번 더 셉니다.
diagnosis-taken-as-counted = 이미 센 상태입니다.
diagnosis-not-counted = 이 상태는 세지 않습니다.
trace-right-counts = 올바른 탐색은 상태 { $count }가지를 찾고 여기서 끝납니다.
next-take-step = 이제 { $problem }로 넘어가세요.
fix-on-line = { $line }번째 줄이 { $text }
