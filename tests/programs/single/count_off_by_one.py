h, w = map(int, input().split())
flat = ''.join(input() for _ in range(h))


def after(state, step):
    ends = []
    for p in sorted(state, reverse=step > 0):
        while flat[p] != 'O' and flat[p + step] != '#' and p + step not in ends:
            p += step
        ends.append(0 if flat[p] == 'O' else p)
    return tuple(ends if (state[0] > state[1]) == (step > 0) else ends[::-1])


states = {(flat.find('R'), flat.find('B'))}
for count in range(10):
    states = {after(s, step) for s in states for step in (1, -1, w, -w)}
    states = {(red, blue) for red, blue in states if blue}
    if any(red == 0 for red, blue in states):
        print(count)
        break
else:
    print(-1)
