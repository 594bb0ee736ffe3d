N, M = map(int, input().split())
MAP = [input() for _ in range(N)]
for i in range(N):
    for j in range(N):
        if MAP[i][j] == 'R':
            R = complex(i, j)
        if MAP[i][j] == 'B':
            B = complex(i, j)


def at(p):
    return MAP[int(p.real)][int(p.imag)]


def go(p, d):
    while at(p) != 'O' and at(p + d) != '#':
        p += d
    return p


Q = [(R, B, 0)]
V = {(R, B)}
for r, b, t in Q:
    if t == 10:
        continue
    for d in (1, -1, 1j, -1j):
        nr, nb = go(r, d), go(b, d)
        if at(nb) == 'O':
            continue
        if at(nr) == 'O':
            print(t + 1)
            quit()
        if nr == nb:
            if abs(nr - r) > abs(nb - b):
                nr -= d
            else:
                nb -= d
        if (nr, nb) not in V:
            V.add((nr, nb))
            Q.append((nr, nb, t + 1))
print(-1)
