read-prompt = 보드를 입력하거나 붙여 넣으세요. 크기 줄이 없으면 빈 줄로 끝내세요. 종료는 Ctrl-C입니다.
read-zero-hole = 숫자 0을 구멍으로 읽었습니다. 실제 채점 입력에서는 알파벳 O입니다.
read-io = 읽을 수 없습니다: { $cause }
read-empty = 입력이 비어 있습니다. '3 5' 같은 크기 줄 다음에 보드의 각 행을 적어 주세요.
read-no-board = 입력에서 보드를 찾지 못했습니다. '3 5' 같은 크기 줄 다음에 # . O R B로 된 행을 적어 주세요.
read-binary = 텍스트가 아니라 바이너리 데이터입니다. 보드를 일반 텍스트 파일로 저장해 주세요.
read-endless-line = 줄이 너무 깁니다: 64 KiB를 넘습니다
read-size-disagrees = 크기 줄은 { $rows }행 { $cols }열인데 실제 보드는 { $found_rows }행 { $found_cols }열입니다
read-missing-row = 행이 모자랍니다: 크기 줄은 { $stated }행인데 보드가 { $found }행에서 끝납니다
read-left-over-row = 행이 남습니다: 크기 줄은 { $stated }행입니다. 여기부터 새 보드라면 크기 줄을 넣어 주세요.
read-ambiguous = 여기부터 새 보드인지, 앞의 보드가 이어지는지 알 수 없습니다. 보드마다 크기 줄(행, 열 순서)을 넣어 주세요.
read-lost-line-breaks = 보드 전체가 한 줄에 붙어 있는 것 같은데 가로 길이를 알 수 없습니다. 행마다 줄을 바꿔 주세요.
read-second-board = 보드는 하나만 받는데 여기서 두 번째 보드가 시작됩니다
read-not-strict = --strict가 요구하는 문제의 입력 형식과 다릅니다: { $rule }

board-too-small = 보드가 너무 작습니다: 최소 3행 3열이어야 합니다
board-too-large = 보드가 너무 큽니다: 최대 { $most }행 { $most }열입니다
board-short-row = 행이 짧습니다: { $expected }칸이어야 하는데 { $found }칸입니다
board-long-row = 행이 깁니다: { $expected }칸이어야 하는데 { $found }칸입니다
board-stray = 쓸 수 없는 문자 { $character }: 칸은 # . O R B 중 하나입니다
board-gap = 가장자리가 뚫려 있습니다: 가장자리는 모두 벽(#)이어야 합니다
board-no-hole = 보드에 구멍(O)이 없습니다
board-second-hole = 구멍이 두 개입니다: 구멍은 하나여야 합니다
board-no-red = 보드에 빨간 구슬(R)이 없습니다
board-too-many = 구슬이 너무 많습니다: 최대 { $most }개입니다

strict-encoding = 파일에 BOM이 있거나 UTF-16입니다
strict-line-ending = 모든 줄은 LF 하나로 끝나야 합니다
strict-extra-line = 크기 줄과 보드의 행만 올 수 있습니다
strict-character = 여분의 공백, 주석, 소문자, O 대신 쓴 0은 안 됩니다
strict-no-size-line = 크기 줄이 없습니다
strict-not-contest = 보드는 한 변이 10칸 이하이고 빨간 구슬과 파란 구슬이 하나씩이어야 합니다

gave-up-memory = 메모리 한도 { $mb } MB를 다 써서 탐색을 멈췄습니다. 답이 있다면 { $tilts }번 이상입니다. --memory를 늘려 보세요.
gave-up-time = 제한 시간이 지나 탐색을 멈췄습니다. 답이 있다면 { $tilts }번 이상입니다. --time을 늘려 보세요.
