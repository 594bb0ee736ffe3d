## Named mistakes. Their own texts are in mistakes.ftl.

diagnosis-proved = 근거: 비교한 보드 { $boards }개 모두에서, { $count ->
    [1] 이 실수가
   *[other] 위의 실수 { $count }가지가
} 있는 모델 프로그램과 똑같이 답했습니다.
diagnosis-mistake = { $count ->
    [1] 출력으로 추론
   *[other] 출력으로 추론 { $number }/{ $count }
}
diagnosis-story = 이 실수가 있는 모델 프로그램이 { $board ->
    [failing] 위의 반례를
   *[other] 다른 보드를
} 푸는 과정입니다. 내 프로그램에서 확인한 것은 마지막 출력뿐입니다.
diagnosis-rule = 규칙
diagnosis-look-for = 확인할 곳
diagnosis-should = 올바른 동작
diagnosis-acts-as-if = 이 실수가 있는 모델의 동작
diagnosis-agreed = 처음 몇 번({ $tilts })은 올바르게 움직입니다.
diagnosis-right-answer = 정답: { $answer }
diagnosis-your-answer = 내 출력: { $answer }
diagnosis-nothing = (출력 없음)
diagnosis-no-answer = (정상 종료하지 못함)

diagnosis-stays = { $who }: 움직이지 않음
diagnosis-backs-up = { $who }: 뒤로 한 칸 밀림
diagnosis-rolls = { $who }: { $cells }칸 굴러 멈춤
diagnosis-share-a-cell = 두 구슬이 한 칸에 겹침
diagnosis-counted-as = { $count }번째 기울이기로 계산

diagnosis-wins = { $tilts }번 만에 성공합니다.
diagnosis-wins-miscounted = { $tilts }번 만의 성공을 { $count }번으로 셉니다.
diagnosis-blue-drops = 파란 구슬이 빠지므로 이 방법은 실패입니다.
diagnosis-plays-on = 빨간 구슬이 아직 남아 있습니다.
diagnosis-no-win = 어떻게 기울여도 성공할 수 없습니다.
diagnosis-over-limit = 적어도 { $tilts }번 기울여야 하므로 제한을 넘습니다.
diagnosis-taken-as-visited = 이 위치를 이미 방문한 것으로 보고 버립니다.
diagnosis-gives-up = 파란 구슬이 빠지자 탐색 전체를 끝냅니다.
diagnosis-skips-other-tilts = 파란 구슬이 빠지자 남은 방향을 시도하지 않습니다.
diagnosis-stops-short = 여기서 성공까지 탐색을 이어 가지 않습니다.
diagnosis-misprints = 결과는 같지만 다르게 출력합니다.
diagnosis-needs-square = 벽을 덧대어 정사각형으로 만들면 출력이 달라집니다({ $answer }).

## When nothing is named

diagnosis-no-match = 알려진 실수를 네 가지까지 조합해 보았지만 출력이 정확히 일치하는 것을 찾지 못해, 원인을 단정하지 않습니다.
diagnosis-cut-short = 실수를 확인하기 전에 주어진 시간이나 실행 횟수를 다 써서, 원인을 단정하지 않습니다.
diagnosis-where = 어긋나는 지점
diagnosis-contradiction = 이 위치에서 내 출력은 { $answer }입니다. 그런데 네 방향으로 기울인 결과와 그 위치에서의 내 출력으로 계산하면 { $implied }입니다. 따라서 이 위치나, 네 방향으로 기울인 위치 중 하나에서 출력이 틀렸습니다.
diagnosis-this-position = 현재 위치
diagnosis-answer-from-here = 여기서의 내 출력: { $answer }
diagnosis-checklist = 규칙 하나씩을 겨냥한 작은 보드의 결과:
diagnosis-status = { $status ->
    [right] 모두 맞힘
    [wrong-answer] 틀린 보드가 있음
    [not-blamed] 이 규칙을 어긴 동작은 없었음
   *[broken] 이 규칙을 어긴 동작을 확인함
}
diagnosis-missed = 틀린 보드
diagnosis-no-blame = 보드를 틀렸다고 해서 그 규칙을 잘못 구현했다는 뜻은 아닙니다. 탐색의 다른 곳에 있는 실수로도 틀릴 수 있습니다.
diagnosis-steps-only = 모든 출력이 일치하는 모델 프로그램은 없습니다. 잘못된 동작은 모델과 상관없이 프로그램을 실행해서 직접 확인한 것입니다.
diagnosis-all-passed = 이 보드들은 모두 맞혔습니다. 더 긴 풀이나 드문 배치에서만 드러나는 문제입니다.
diagnosis-rule-title = { $rule ->
    [rolling] 벽이나 구멍까지 굴리기
    [stacking-in-rows] 좌우로 나란히 멈추기
    [stacking-in-columns] 상하로 나란히 멈추기
    [blue-drops] 파란 구슬만 빠질 때
    [both-drop] 둘 다 빠질 때
    [limit] { -limit }번, { -over-limit }번 걸리는 보드
    [no-solution] 성공할 수 없는 보드
   *[non-square] 정사각형이 아닌 보드
}
for-variant-diagnosis-contradiction = 이 위치에서 내 출력은 { $answer }입니다. 그런데 허용된 방향으로 기울인 결과와 그 위치에서의 내 출력으로 계산하면 { $implied }입니다. 따라서 이 위치나, 기울인 위치 중 하나에서 출력이 틀렸습니다.
