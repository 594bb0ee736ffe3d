from collections import deque

row, col = map(int, input().split())
game = [list(input()) for _ in range(row)]
pos = {}
for r in range(row):
    for c in range(col):
        if game[r][c] in 'RB':
            pos[game[r][c]] = (r, c)
            game[r][c] = '.'


def lean(r, c, d):
    k = 0
    while game[r + d[0] * (k + 1)][c + d[1] * (k + 1)] == '.':
        k += 1
    fell = game[r + d[0] * (k + 1)][c + d[1] * (k + 1)] == 'O'
    return (r + d[0] * k, c + d[1] * k), k, fell


answer = -1
depth = {(pos['R'], pos['B']): 0}
queue = deque(depth)
while queue and answer < 0:
    red, blue = queue.popleft()
    print('red', red, 'blue', blue, 'depth', depth[red, blue])
    if depth[red, blue] == 10:
        break
    for d in (0, 1), (1, 0), (0, -1), (-1, 0):
        new_red, k1, red_fell = lean(*red, d)
        new_blue, k2, blue_fell = lean(*blue, d)
        if blue_fell:
            continue
        if red_fell:
            answer = depth[red, blue] + 1
            break
        if new_red == new_blue:
            back = (new_red[0] - d[0], new_red[1] - d[1])
            new_red, new_blue = (back, new_blue) if k1 > k2 else (new_red, back)
        if (new_red, new_blue) not in depth:
            depth[new_red, new_blue] = depth[red, blue] + 1
            queue.append((new_red, new_blue))
print(answer)
