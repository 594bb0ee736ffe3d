from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[-1] * m for _ in range(n)]
q = deque()
for x in range(n):
    for y in range(m):
        if maze[x][y] == 'R':
            dist[x][y] = 0
            q.append((x, y))
        if maze[x][y] == 'O':
            ox, oy = x, y

# 미로 탐색과 같은 방식
while q:
    x, y = q.popleft()
    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if maze[nx][ny] != '#' and dist[nx][ny] == -1:
            dist[nx][ny] = dist[x][y] + 1
            q.append((nx, ny))

print(dist[ox][oy] if dist[ox][oy] <= 10 else -1)
