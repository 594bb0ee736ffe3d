n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if board[i][j] == 'R':
            rx, ry = i, j
dx = [0, 0, -1, 1]
dy = [-1, 1, 0, 0]
for d in range(4):
    x, y = rx, ry
    while board[x + dx[d]][y + dy[d]] != '#':
        x += dx[d]
        y += dy[d]
    if board[x][y] == 'O':
        print('hole')
    else:
        print(x, y)
