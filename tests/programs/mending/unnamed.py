class 줄:
    def __init__(self):
        self.칸 = []

    def 넣기(self, 것):
        self.칸.append(것)

    def 빼기(self):
        return self.칸.pop(0)


def f(p, q, u, v):
    while g[p][q] != 'O' and g[p + u][q + v] != '#':
        p += u
        q += v
    return p, q


h, w = map(int, input().split())
g = [input() for _ in range(h)]
for s in range(h):
    for t in range(w):
        if g[s][t] == 'R':
            가, 나 = s, t
        if g[s][t] == 'B':
            다, 라 = s, t

대기 = 줄()
대기.넣기((가, 나, 다, 라, 0))
본것 = set()
while 대기.칸:
    가, 나, 다, 라, 몇 = 대기.빼기()
    for u, v in (0, 1), (1, 0), (0, -1), (-1, 0):
        마, 바 = f(가, 나, u, v)
        사, 아 = f(다, 라, u, v)
        if g[마][바] == 'O':
            print(몇 + 1)
            exit()
        if (마, 바, 사, 아) not in 본것:
            본것.add((마, 바, 사, 아))
            대기.넣기((마, 바, 사, 아, 몇 + 1))
print(-1)
