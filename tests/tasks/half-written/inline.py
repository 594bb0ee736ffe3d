n, m = map(int, input().split())
grid = [input() for _ in range(n)]
for r in range(n):
    for c in range(m):
        if grid[r][c] == 'R':
            red_r, red_c = r, c
        if grid[r][c] == 'B':
            blue_r, blue_c = r, c

for dr, dc in ((0, -1), (0, 1), (-1, 0), (1, 0)):
    a, b, p, q = red_r, red_c, blue_r, blue_c
    while grid[a + dr][b + dc] != '#' and grid[a][b] != 'O':
        a += dr
        b += dc
    while grid[p + dr][q + dc] != '#' and grid[p][q] != 'O':
        p += dr
        q += dc
    print(a, b, p, q)
