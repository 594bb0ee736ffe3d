from collections import deque

n, m = map(int, input().split())
arr = [list(input()) for _ in range(n)]
for i in range(n):
    for j in range(m):
        if arr[i][j] == 'R':
            red = (i, j)
        elif arr[i][j] == 'B':
            blue = (i, j)


def move(pos, di, dj):
    i, j = pos
    while arr[i][j] != 'O' and arr[i+di][j+dj] != '#':
        i += di
        j += dj
    return i, j, abs(i-pos[0]) + abs(j-pos[1])


dq = deque([(red, blue, 1)])
check = {(red, blue)}
ans = -1
fail = False
while dq and ans == -1 and not fail:
    red, blue, cnt = dq.popleft()
    if cnt > 10:
        break
    for di, dj in [(-1, 0), (1, 0), (0, -1), (0, 1)]:  # 상하좌우
        ri, rj, rd = move(red, di, dj)
        bi, bj, bd = move(blue, di, dj)
        if arr[bi][bj] == 'O':
            fail = True
        elif arr[ri][rj] == 'O':
            ans = cnt
        else:
            if (ri, rj) == (bi, bj):
                if rd > bd:
                    ri, rj = ri-di, rj-dj
                else:
                    bi, bj = bi-di, bj-dj
            key = ((ri, rj), (bi, bj))
            if key not in check:
                check.add(key)
                dq.append(key + (cnt+1,))
print(ans)
