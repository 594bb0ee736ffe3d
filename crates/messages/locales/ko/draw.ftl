draw-start = 시작
draw-legend = R 빨강   B 파랑   O 구멍   # 벽   r b 구르기 전 위치
draw-direction = { $way ->
    [L] 왼쪽
    [R] 오른쪽
    [U] 위
   *[D] 아래
}
draw-marble = { $color ->
    [red] 빨강
   *[blue] 파랑
}
draw-rolls = { $who }: { $cells }칸 굴러 { $by ->
    [red] 빨강
    [blue] 파랑
   *[wall] 벽
} 앞에 멈춤
draw-stays = { $who }: { $by ->
    [red] 빨강
    [blue] 파랑
   *[wall] 벽
}에 막혀 그대로
draw-drops = { $who }: { $cells }칸 굴러 구멍에 빠짐
draw-nothing-moves = 아무것도 움직이지 않음
draw-many-roll = 구슬 { $all }개 중 { $moved }개 이동{ $blocked ->
    [0] {""}
   *[other] , { $blocked }개는 다른 구슬 앞에 멈춤
}
draw-many-drop = { $color ->
    [red] 빨강
   *[blue] 파랑
} { $count }개 구멍에 빠짐
draw-won = 성공!
draw-lost = 실패: 파랑이 빠짐
draw-lost-both = 실패: 파랑도 함께 빠짐
draw-too-late = 하지만 이미 실패한 뒤
