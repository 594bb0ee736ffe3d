n, m = map(int, input().split())
grid = [input() for _ in range(n)]
for i in range(n):
    for j in range(m):
        if grid[i][j] == "R":
            red = (i, j)
        elif grid[i][j] == "B":
            blue = (i, j)
