import sys


def main():
    _, *rows = sys.stdin.read().splitlines()
    cells = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}
    named = {c: p for p, c in cells.items()}

    def track(p, dx, dy):
        path = [p]
        while p != named["O"] and (p := (p[0] + dx, p[1] + dy)) in cells:
            path.append(p)
        return path

    frontier = [(named["R"], named["B"])]
    seen = {frozenset(frontier[0])}
    for moves in range(1, 11):
        previous, frontier = frontier, []
        for red, blue in previous:
            for d in (-1, 0), (0, -1), (1, 0), (0, 1):
                r, b = track(red, *d), track(blue, *d)
                if b[-1] == named["O"]:
                    continue
                if r[-1] == named["O"]:
                    return moves
                if r[-1] == b[-1]:
                    max(r, b, key=len).pop()
                key = frozenset((r[-1], b[-1]))
                if key not in seen:
                    seen.add(key)
                    frontier.append((r[-1], b[-1]))
    return -1


print(main())
