from collections import deque

N, M = map(int, input().split())
walls, balls = set(), {}
for r in range(N):
    for c, ch in enumerate(input()):
        if ch == "#":
            walls.add((r, c))
        elif ch == "O":
            hole = (r, c)
        elif ch in "RB":
            balls[ch] = (r, c)


def tilt(balls, dr, dc):
    balls = dict(balls)
    # the one in front goes first
    for name in sorted(balls, key=lambda k: balls[k][0] * dr + balls[k][1] * dc):
        r, c = balls.pop(name)
        while (r, c) != hole:
            ahead = (r + dr, c + dc)
            if ahead in walls or ahead in balls.values():
                balls[name] = (r, c)
                break
            r, c = ahead
    return balls


def bfs():
    queue = deque([(balls, 0)])
    seen = {(balls["R"], balls["B"])}
    while queue:
        now, count = queue.popleft()
        if count == 10:
            continue
        for dr, dc in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            after = tilt(now, dr, dc)
            if "B" not in after:
                continue
            if "R" not in after:
                return count + 1
            if (after["R"], after["B"]) not in seen:
                seen.add((after["R"], after["B"]))
                queue.append((after, count + 1))
    return -1


print(bfs())
