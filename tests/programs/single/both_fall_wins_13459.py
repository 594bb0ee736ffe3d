import sys
from collections import deque

input = sys.stdin.readline
N, M = map(int, input().split())
board = [input().rstrip() for _ in range(N)]
where = {board[y][x]: (x, y) for y in range(N) for x in range(M)}


def tilt(red, blue, dx, dy):
    while True:
        nr = (red[0] + dx, red[1] + dy)
        nb = (blue[0] + dx, blue[1] + dy)
        if board[nr[1]][nr[0]] == "#":
            nr = red
        if board[nb[1]][nb[0]] == "#":
            nb = blue
        if nr == nb or (nr, nb) == (red, blue):
            return red, blue
        if nb == where["O"]:
            return "fail"
        if nr == where["O"]:
            return "goal"
        red, blue = nr, nb


def solve():
    q = deque([(where["R"], where["B"])])
    visited = list(q)
    for _ in range(10):
        for _ in range(len(q)):
            red, blue = q.popleft()
            for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
                res = tilt(red, blue, dx, dy)
                if res == "goal":
                    return 1
                if res != "fail" and res not in visited:
                    visited.append(res)
                    q.append(res)
    return 0


print(solve())
