from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]


def move(y, x, dy, dx):
    while grid[y + dy][x + dx] != '#' and grid[y][x] != 'O':
        y += dy
        x += dx
    return y, x


def bfs(start):
    queue = deque([start])
    while queue:
        ry, rx, by, bx = queue.popleft()
        for dy, dx in ((0, -1), (0, 1), (-1, 0), (1, 0)):
            queue.append(move(ry, rx, dy, dx) + move(by, bx, dy, dx))
