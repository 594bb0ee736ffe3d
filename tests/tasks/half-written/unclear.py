n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]


def slide(state, way):
    y, x = state[0]
    while grid[y + way[0]][x + way[1]] != '#':
        y += way[0]
        x += way[1]
    return [(y, x), state[1]]
