## The steps that lead up to 13460.

for-step-statement-tray = 정사각형 칸으로 나뉜 쟁반이 있다. 각 칸은 벽 아니면 바닥이고, 바닥 한 칸에는 구멍이 뚫려 있다. 다른 바닥 칸에는 빨간 구슬과 파란 구슬이 하나씩 놓여 있다.
statement-cells = 행과 열은 테두리를 포함해 0부터 센다. 왼쪽 맨 위 칸이 `0 0`이다.

statement-read-title = 구슬 탈출 1단계: 입력 읽기
statement-read-question = 두 구슬과 구멍은 어디에 있을까?
statement-read-output = 세 줄을 출력한다. 첫째 줄에 빨간 구슬의 행과 열, 둘째 줄에 파란 구슬의 행과 열, 셋째 줄에 구멍의 행과 열을 출력한다.
statement-read-sample = 예제 1에서 빨간 구슬은 셋째 행 둘째 열에 있으므로 `2 1`이다.

statement-roll-title = 구슬 탈출 2단계: 구슬 하나 굴리기
statement-roll-question = 파란 구슬은 쟁반에서 치우고 그 칸은 빈 바닥으로 본다. 쟁반을 기울이면 빨간 구슬은 그 방향으로 구르다가 벽 앞에서 멈추고, 구멍에 닿으면 곧바로 떨어진다. 네 방향 각각에서 빨간 구슬은 어디까지 갈까? 매번 처음 칸에서 출발한다.
statement-roll-output = 왼쪽, 오른쪽, 위(첫 행 쪽), 아래 순서로 네 줄을 출력한다. 각 줄에는 빨간 구슬이 멈추는 칸의 행과 열을, 떨어지면 `hole`을 출력한다.
statement-roll-sample-1 = 예제 1에서 빨간 구슬은 벽 때문에 왼쪽과 오른쪽으로는 움직이지 못한다.
statement-roll-sample-2 = 예제 2에서 빨간 구슬은 오른쪽으로 굴러 파란 구슬이 있던 칸까지 간다.
statement-roll-sample-3 = 예제 3에서 빨간 구슬은 오른쪽으로 구르면 떨어진다.

statement-tilt-title = 구슬 탈출 3단계: 한 번 기울이기
statement-tilt-question = 네 방향으로 각각 한 번 기울이면 어떻게 될까? 매번 두 구슬은 처음 칸에서 출발한다.
statement-tilt-output = 왼쪽, 오른쪽, 위(첫 행 쪽), 아래 순서로 네 줄을 출력한다. 파란 구슬이 떨어지면 `lose`, 빨간 구슬만 떨어지면 `win`을 출력한다. 아무것도 떨어지지 않으면 빨간 구슬의 행과 열, 파란 구슬의 행과 열, 이렇게 네 수를 출력한다.
statement-tilt-sample-1 = 예제 1에서는 두 구슬이 만나지 않는다.
statement-tilt-sample-2 = 예제 2에서 왼쪽으로 기울이면 빨간 구슬에 이어 파란 구슬도 떨어지므로 진다.
statement-tilt-sample-3 = 예제 3에서 왼쪽으로 기울이면 파란 구슬이 빨간 구슬을 막아 아무것도 움직이지 않는다.

statement-reach-title = 구슬 탈출 4단계: 모든 상태 세기
statement-reach-question = 빨간 구슬의 칸과 파란 구슬의 칸을 한 쌍으로 묶어 상태라고 하자. 어느 구슬도 떨어뜨리지 않는 한 몇 번이든 기울일 수 있다. 만들 수 있는 서로 다른 상태는 몇 가지일까?
statement-reach-output = 두 구슬이 모두 쟁반에 있는 상태 가운데 만들 수 있는 것의 수를 출력한다. 처음 상태도 센다.
statement-reach-sample-1 = 예제 1에서 이기는 기울이기로는 새 상태가 생기지 않으며, 다른 방향은 계속 시도한다.
statement-reach-sample-2 = 예제 2에서 왼쪽으로 기울이면 둘 다 떨어지고, 다른 방향으로는 움직이지 않는다.
statement-reach-sample-3 = 예제 3에서 두 가지 방법으로 만들 수 있는 상태도 한 번만 센다.
