## A program that has a tilt and no search.

half-no-search = 아직 탐색하는 코드가 없습니다.
half-function = `{ $name }` 함수
half-loop = 방향을 도는 반복문
half-unclear = { $part }를 호출하는 곳이 없고 어떻게 호출해야 하는지도 분명하지 않아, 확인하지 못했습니다.
half-called = { $part }를 호출하는 곳이 없어, 복사본에서 각 보드의 구슬 위치로 호출해 보았습니다.
half-checked = { $marbles ->
    [1] { $part }의 구슬 굴리기를, 다른 구슬에 막히지도 구멍에 빠지지도 않는 경우에 한해 규칙과 비교했습니다
   *[2] { $part }의 기울이기를, 구슬이 빠지지 않는 경우에 한해 규칙과 비교했습니다
}. { $wrong ->
    [0] { $tilts }번 모두 맞았습니다.
   *[other] { $tilts }번 중 { $wrong }번이 틀렸습니다.
}
next-mend-tilt = 먼저 기울이기를 고치세요{ $line ->
    [none] {""}
   *[other] ({ $line }번째 줄부터)
}. 탐색을 짜기 전에 { $problem }로 그 부분만 채점해 보세요.
next-test-tilt = { $problem }로 그 부분만 채점해 보세요. 구슬이 빠지는 경우까지 확인하며, 그다음 단계들이 탐색으로 이어집니다.
