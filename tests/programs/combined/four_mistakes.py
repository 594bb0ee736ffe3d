from collections import deque

N, M = map(int, input().split())
board = [list(input()) for _ in range(N)]
dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]

for r in range(N):
    for c in range(M):
        if board[r][c] == 'R':
            red = (r, c)
        if board[r][c] == 'B':
            blue = (r, c)


def move(r, c, d):
    dist = 0
    while board[r][c] != 'O':
        nr, nc = r + dr[d], c + dc[d]
        if not (0 <= nr < N and 0 <= nc < M) or board[nr][nc] == '#':
            break
        r, c = nr, nc
        dist += 1
    return r, c, dist


def bfs():
    q = deque([red + blue])
    visited = set()
    count = 0
    while q:
        state = q.popleft()
        if state in visited:
            continue
        visited.add(state)
        count += 1  # 기울인 횟수
        if count > 10:
            return -1
        blue_out = False
        for d in range(4):
            rr, rc, r_dist = move(state[0], state[1], d)
            br, bc, b_dist = move(state[2], state[3], d)
            if board[br][bc] == 'O':
                blue_out = True
                continue
            if board[rr][rc] == 'O':
                return count
            if rr == br:  # 같은 칸에 있으면
                if r_dist > b_dist:
                    rr -= dr[d]
                    rc -= dc[d]
                else:
                    br -= dr[d]
                    bc -= dc[d]
            q.append((rr, rc, br, bc))
        if blue_out:
            return -1


print(bfs())
