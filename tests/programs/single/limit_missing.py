n, m = map(int, input().split())
s = "".join(input() for _ in range(n))
hole = s.index("O")


def slide(p, d, other):
    while p != hole and s[p + d] != "#" and (p + d != other or other == hole):
        p += d
    return p


layer = {(s.index("R"), s.index("B"))}
seen = set(layer)
turn = 0
while layer:
    turn += 1
    nxt = set()
    for r, b in layer:
        for d in (-m, 1, m, -1):
            # red, blue, red again: whichever is in front gets out of the way
            nr = slide(r, d, b)
            nb = slide(b, d, nr)
            nr = slide(nr, d, nb)
            if nb == hole:
                continue
            if nr == hole:
                print(turn)
                exit()
            nxt.add((nr, nb))
    layer = nxt - seen
    seen |= layer
print(-1)
