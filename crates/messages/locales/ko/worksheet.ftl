help-worksheet = 인쇄용 학습지를 만듭니다. 정답은 다른 쪽에 나옵니다
help-worksheet-file = 만들 파일. 브라우저로 열어 인쇄하세요
help-worksheet-problem = { -problems } (기본값: { -count })
help-worksheet-seed = 난수 시드(0 이상의 정수). 시드가 같으면 같은 문항이 나옵니다 (기본값: 0)
help-worksheet-count = 세 유형 각각의 문항 수, 1~50 (기본값: 4)
help-worksheet-force = { help-force }
help-worksheet-examples =
    marbles worksheet sheet.html                      기본 규칙으로 12문항
    marbles worksheet --seed 2 --count 6 b.html       다른 문항으로 더 많이
    marbles worksheet --problem task.toml sheet.html  직접 정한 규칙으로

worksheet-not-html = 학습지 파일의 이름은 .html로 끝나야 합니다: { $file }
worksheet-too-few = 이 문제로는 서로 다른 보드가 모자라 유형마다 { $count }문항을 만들 수 없습니다
worksheet-done = { $count }문항과 정답을 저장했습니다: { $file }

worksheet-title = 구슬 탈출
worksheet-answers = { $title }: 정답
worksheet-name = 이름
worksheet-seed = 학습지 { $seed }
worksheet-legend = R은 빨간 구슬, B는 파란 구슬, 검은 원은 구멍, 회색 칸은 벽이다.
worksheet-tilt-heading = 기울인 결과 예측하기
worksheet-tilt = 빈 쟁반 위에 적힌 방향으로 기울인 뒤의 구슬을 그려 보자. 떨어진 구슬은 그리지 않고, 이기거나 지면 그것도 적는다.
worksheet-path-heading = 가장 짧은 방법 찾기
worksheet-path = 가장 적게 기울여서 이겨 보자. 왼쪽은 L, 오른쪽은 R, 위는 U, 아래는 D로 적는다.
worksheet-first-path-heading = { worksheet-path-heading }
worksheet-first-path = { worksheet-path } 가장 짧은 방법이 여럿이면 사전순으로 가장 앞서는 것을 적는다.
worksheet-any-path = 횟수가 같은 다른 방법도 정답입니다.
worksheet-wrong-heading = 틀린 단계 찾기
worksheet-wrong = 각 그림은 바로 앞 그림을 위에 적힌 방향으로 기울인 결과여야 한다. 문항마다 딱 하나가 틀렸다. 몇 번째이고, 어떤 규칙을 어겼을까?
worksheet-blank-path = 방향
worksheet-blank-tilt = 단계
worksheet-blank-rule = 규칙
worksheet-wrong-answer = { $number }번째가 틀렸습니다. { $rule }
