from collections import deque

N, M = map(int, input().split())
B = [input() for _ in range(N)]
for i in range(N):
    for j in range(M):
        if B[i][j] == 'R':
            rx, ry = i, j
        elif B[i][j] == 'B':
            bx, by = i, j


def move(x, y, dx, dy):
    c = 0
    while B[x+dx][y+dy] != '#' and B[x][y] != 'O':
        x += dx
        y += dy
        c += 1
    return x, y, c


q = deque([(rx, ry, bx, by, 1)])
visited = [(rx, ry, bx, by)]
while q:
    rx, ry, bx, by, d = q.popleft()
    if d > 10:
        break
    for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
        nx, ny, rc = move(rx, ry, dx, dy)
        bx, by, bc = move(bx, by, dx, dy)
        if B[bx][by] == 'O':
            continue
        if B[nx][ny] == 'O':
            print(d)
            exit(0)
        if nx == bx and ny == by:
            if rc > bc:
                nx, ny = nx-dx, ny-dy
            elif bc > rc:
                bx, by = bx-dx, by-dy
        if (nx, ny, bx, by) not in visited:
            visited.append((nx, ny, bx, by))
            q.append((nx, ny, bx, by, d+1))
print(-1)
