from collections import deque

height, width = map(int, input().split())
floor = [input() for _ in range(height)]
for i in range(height):
    for j in range(width):
        if floor[i][j] == 'R':
            ri, rj = i, j
        if floor[i][j] == 'B':
            bi, bj = i, j


def slide(i, j, di, dj):
    far = 0
    while floor[i][j] != 'O' and floor[i + di][j + dj] != '#':
        i, j, far = i + di, j + dj, far + 1
    return i, j, far


def fewest(start):
    todo, had = deque([(start, 1)]), {start}
    while todo:
        (ri, rj, bi, bj), turn = todo.popleft()
        if turn > 10:
            break
        for di, dj in (0, 1), (1, 0), (0, -1), (-1, 0):
            nri, nrj, red_far = slide(ri, rj, di, dj)
            nbi, nbj, blue_far = slide(bi, rj, di, dj)
            if floor[nbi][nbj] == 'O':
                continue
            if floor[nri][nrj] == 'O':
                return turn
            if (nri, nrj) == (nbi, nbj):
                if red_far > blue_far:
                    nri, nrj = nri - di, nrj - dj
                else:
                    nbi, nbj = nbi - di, nbj - dj
            state = (nri, nrj, nbi, nbj)
            if state not in had:
                had.add(state)
                todo.append((state, turn + 1))
    return -1


print(fewest((ri, rj, bi, bj)))
