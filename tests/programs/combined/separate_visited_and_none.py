from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
r_seen = [[False] * m for _ in range(n)]
b_seen = [[False] * m for _ in range(n)]
for i in range(n):
    for j in range(m):
        if grid[i][j] == "R":
            sr = [i, j]
            r_seen[i][j] = True
        if grid[i][j] == "B":
            sb = [i, j]
            b_seen[i][j] = True


def bfs():
    q = deque([(sr, sb, 0)])
    while q and q[0][2] < 10:
        red, blue, t = q.popleft()
        for a, b in (0, 1), (-1, 0), (0, -1), (1, 0):
            R, B = red[:], blue[:]
            for p in R, B:
                while grid[p[0]][p[1]] != "O" and grid[p[0] + a][p[1] + b] != "#":
                    p[0] += a
                    p[1] += b
            if grid[B[0]][B[1]] == "O":
                continue
            if grid[R[0]][R[1]] == "O":
                return t + 1
            if R == B:
                p = R if (red < blue) == (a + b > 0) else B
                p[0] -= a
                p[1] -= b
            if not r_seen[R[0]][R[1]] or not b_seen[B[0]][B[1]]:
                r_seen[R[0]][R[1]] = b_seen[B[0]][B[1]] = True
                q.append((R, B, t + 1))


print(bfs())
