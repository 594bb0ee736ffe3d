from collections import deque


def roll(board, y, x, dy, dx):
    moved = 0
    while board[y][x] != 'O' and board[y + dy][x + dx] != '#':
        y, x, moved = y + dy, x + dx, moved + 1
    return [y, x], moved


def solution(board):
    red = [[y, row.index('R')] for y, row in enumerate(board) if 'R' in row][0]
    blue = [[y, row.index('B')] for y, row in enumerate(board) if 'B' in row][0]
    queue = deque([(red, blue, 0)])
    history = [(red, blue)]
    while queue:
        red, blue, count = queue.popleft()
        if count >= 10:
            return -1
        for dy, dx in zip((1, -1, 0, 0), (0, 0, -1, 1)):
            r, r_moved = roll(board, *red, dy, dx)
            b, b_moved = roll(board, *blue, dy, dx)
            if board[b[0]][b[1]] == 'O':
                continue
            if board[r[0]][r[1]] == 'O':
                return count + 1
            if r == b:
                back = r if r_moved > b_moved else b
                back[0] -= dy
                back[1] -= dx
            if (r, b) not in history:
                history.append((r, b))
                queue.append((r, b, count + 1))


n, m = map(int, input().split())
print(solution([input() for _ in range(n)]))
