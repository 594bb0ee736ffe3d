import sys

data = sys.stdin.read().split()
width = int(data[1])
cells = "".join(data[2:])
STEP = {"U": -width, "D": width, "L": -1, "R": 1}


def end_of(p, step):
    while cells[p] != "O" and cells[p + step] != "#":
        p += step
    return p


def search():
    start = cells.index("R"), cells.index("B")
    parent = {start: None}
    frontier = [start]
    for _ in range(10):
        following = []
        for state in frontier:
            for letter, step in STEP.items():
                red, blue = (end_of(p, step) for p in state)
                if cells[blue] == "O":
                    continue
                if cells[red] == "O":
                    path = letter
                    while parent[state]:
                        state, letter = parent[state]
                        path += letter
                    return path
                if red == blue:
                    if (state[0] - state[1]) * step > 0:
                        blue -= step
                    else:
                        red -= step
                if (red, blue) not in parent:
                    parent[red, blue] = state, letter
                    following.append((red, blue))
        frontier = following
    return ""


path = search()
print(f"{len(path)}\n{path}" if path else -1)
