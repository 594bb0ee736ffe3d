from collections import deque

R, C = map(int, input().split())
table = [input() for _ in range(R)]
spots = {ch: (r, c) for r, line in enumerate(table) for c, ch in enumerate(line)}


def shift(ball, other, dr, dc):
    """None once the ball is gone."""
    while ball:
        ahead = ball[0] + dr, ball[1] + dc
        if ahead == other or table[ahead[0]][ahead[1]] == '#':
            break
        ball = None if ahead == spots['O'] else ahead
    return ball


def play():
    todo = deque([(spots['R'], spots['B'], 1)])
    done = set()
    while todo:
        red, blue, turn = todo.popleft()
        if turn > 10 or (red, blue) in done:
            continue
        done.add((red, blue))
        for d in (0, -1), (1, 0), (0, 1), (-1, 0):
            r = shift(red, blue, *d)
            b = shift(blue, r, *d)
            r = shift(r, b, *d)
            if r:
                todo.append((r, b, turn + 1))
            elif b or not blue:
                return turn
    return -1


print(play())
