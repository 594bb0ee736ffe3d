N, M = map(int, input().split())
toy = [input() for _ in range(N)]


def find(ch):
    for i in range(N):
        if ch in toy[i]:
            return i, toy[i].find(ch)


def slide(p, d):
    nxt = (p[0] + d[0], p[1] + d[1])
    if toy[p[0]][p[1]] == "O" or toy[nxt[0]][nxt[1]] == "#":
        return p
    return slide(nxt, d)


def bfs():
    goal = find("O")
    queue = [(find("R"), find("B"))]
    visited = set(queue)
    cnt = 0
    while queue:
        red, blue = queue.pop(0)
        cnt += 1
        if cnt > 10:
            return -1
        for d in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
            state = slide(red, d), slide(blue, d)
            if state[1] == goal:
                continue
            if state[0] == goal:
                return cnt
            if state not in visited:
                visited.add(state)
                queue.append(state)
    return -1


print(bfs())
