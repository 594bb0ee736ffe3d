from collections import deque

n, m = map(int, input().split())
maps = [input() for _ in range(n)]
flat = ''.join(maps)
start = divmod(flat.index('R'), m) + divmod(flat.index('B'), m)


def gravity(x, y, dx, dy):
    cnt = 0
    while maps[x][y] != 'O' and maps[x+dx][y+dy] != '#':
        x, y, cnt = x+dx, y+dy, cnt+1
    return x, y, cnt


def solve():
    dist = {start: 0}
    q = deque([start])
    while q:
        cur = q.popleft()
        if dist[cur] >= 10:
            break
        for dx, dy in ((1, 0), (0, -1), (-1, 0), (0, 1)):
            rx, ry, r_cnt = gravity(cur[0], cur[1], dx, dy)
            if r_cnt == 0:  # 빨간 구슬이 못 움직이면 볼 필요 없음
                continue
            bx, by, b_cnt = gravity(cur[2], cur[3], dx, dy)
            if maps[bx][by] == 'O':
                continue
            if maps[rx][ry] == 'O':
                return dist[cur] + 1
            if (rx, ry) == (bx, by):
                if r_cnt > b_cnt:
                    rx, ry = rx-dx, ry-dy
                else:
                    bx, by = bx-dx, by-dy
            if (rx, ry, bx, by) not in dist:
                dist[rx, ry, bx, by] = dist[cur] + 1
                q.append((rx, ry, bx, by))
    return -1


print(solve())
