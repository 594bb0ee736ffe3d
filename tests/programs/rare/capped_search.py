from collections import deque

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if board[i][j] == "R":
            red = (i, j)
        elif board[i][j] == "B":
            blue = (i, j)
seen = set()


def roll(y, x, dy, dx):
    moved = 0
    while board[y][x] != "O" and board[y + dy][x + dx] != "#":
        y += dy
        x += dx
        moved += 1
    return y, x, moved


def is_new(ry, rx, by, bx):
    size = len(seen)
    seen.add((ry, rx, by, bx))
    return len(seen) > size


def bfs():
    queue = deque([(*red, *blue, 1)])
    is_new(*red, *blue)
    for _ in range(400):  # more than enough
        if not queue:
            break
        ry, rx, by, bx, count = queue.popleft()
        if count > 10:
            break
        for dy, dx in (0, -1), (0, 1), (-1, 0), (1, 0):
            nry, nrx, red_moved = roll(ry, rx, dy, dx)
            nby, nbx, blue_moved = roll(by, bx, dy, dx)
            if board[nby][nbx] == "O":
                continue
            if board[nry][nrx] == "O":
                return count
            if (nry, nrx) == (nby, nbx):
                if red_moved > blue_moved:
                    nry, nrx = nry - dy, nrx - dx
                else:
                    nby, nbx = nby - dy, nbx - dx
            if is_new(nry, nrx, nby, nbx):
                queue.append((nry, nrx, nby, nbx, count + 1))
    return -1


print(bfs())
