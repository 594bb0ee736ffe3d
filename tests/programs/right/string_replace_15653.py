n, m = map(int, input().split())
board = tuple(input() for _ in range(n))


def left(row):
    while True:
        new = row.replace('.R', 'R.').replace('.B', 'B.').replace('OR', 'O.').replace('OB', 'O.')
        if new == row:
            return row
        row = new


def flip(b):
    return tuple(map(''.join, zip(*b)))


def tilts(b):
    yield tuple(left(row) for row in b)
    yield tuple(left(row[::-1])[::-1] for row in b)


seen = {board}
queue = [(board, 1)]
for b, count in queue:
    for after in [*tilts(b), *map(flip, tilts(flip(b)))]:
        text = ''.join(after)
        if 'B' not in text or after in seen:
            continue
        if 'R' not in text:
            print(count)
            exit()
        seen.add(after)
        queue.append((after, count + 1))
print(-1)
