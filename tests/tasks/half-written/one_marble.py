n, m = map(int, input().split())
grid = [input() for _ in range(n)]
for r in range(n):
    for c in range(m):
        if grid[r][c] == 'R':
            red = (r, c)


def move(y, x, dy, dx):
    count = 0
    while grid[y + dy][x + dx] != '#' and grid[y][x] != 'O':
        y += dy
        x += dx
        count += 1
    return y, x, count
