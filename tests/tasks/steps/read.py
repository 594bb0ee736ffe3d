n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if board[i][j] == 'R':
            rx, ry = i, j
        if board[i][j] == 'B':
            bx, by = i, j
        if board[i][j] == 'O':
            ox, oy = i, j
print(rx, ry)
print(bx, by)
print(ox, oy)
