import sys
from collections import deque
read = sys.stdin.readline

n, m = map(int, read().split())
board = []
for y in range(n):
    board.append(read().strip())
    if 'R' in board[y]:
        red = (y, board[y].index('R'))
    if 'B' in board[y]:
        blue = (y, board[y].index('B'))


def moving(y, x, dy, dx):
    far = 0
    while board[y + dy][x + dx] in '.O':  # 빈 칸이나 구멍이면 전진
        y += dy
        x += dx
        far += 1
        if board[y][x] == 'O':
            break
    return y, x, far


result = 0
q = deque([red + blue + (1,)])
visit = {red + blue}
while q and result < 1:
    ry, rx, by, bx, time = q.popleft()
    for dy, dx in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        y1, x1, far1 = moving(ry, rx, dy, dx)
        y2, x2, far2 = moving(by, bx, dy, dx)
        if board[y2][x2] == 'O':
            continue
        if board[y1][x1] == 'O':
            result = time
            break
        if y1 == y2 and x1 == x2:
            if far1 > far2:
                y1, x1 = y1 - dy, x1 - dx
            else:
                y2, x2 = y2 - dy, x2 - dx
        if time < 10 and (y1, x1, y2, x2) not in visit:
            visit.add((y1, x1, y2, x2))
            q.append((y1, x1, y2, x2, time + 1))
print(result)
