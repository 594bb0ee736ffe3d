#include <cstdio>
#include <set>
#include <vector>
using namespace std;

char a[10][11];
struct Ball {
    int x, y;
    int key() const { return y * 10 + x; }
    bool in() const { return a[y][x] == 'O'; }
    int go(int vx, int vy) {
        int k = 0;
        for (; !in() && a[y + vy][x + vx] != '#'; ++k) x += vx, y += vy;
        return k;
    }
};

int solve(Ball red, Ball blue) {
    const int vx[] = {0, 0, 1, -1}, vy[] = {1, -1, 0, 0};
    vector<pair<Ball, Ball>> layer{{red, blue}}, next;
    set<int> used{red.key() * 100 + blue.key()};
    for (int t = 1; t <= 10; ++t, layer.swap(next), next.clear()) {
        printf("[turn %d] %d states\n", t, (int)layer.size());
        for (auto& s : layer)
            for (int i = 0; i < 4; ++i) {
                auto [r, b] = s;
                int rk = r.go(vx[i], vy[i]), bk = b.go(vx[i], vy[i]);
                if (b.in() && !r.in()) continue;
                if (r.in()) return t;
                if (r.key() == b.key()) {
                    Ball& late = rk > bk ? r : b;
                    late.x -= vx[i], late.y -= vy[i];
                }
                if (used.insert(r.key() * 100 + b.key()).second) next.push_back({r, b});
            }
    }
    return -1;
}

int main() {
    int h, w;
    Ball red{}, blue{};
    scanf("%d %d", &h, &w);
    for (int y = 0; y < h; ++y) {
        scanf("%s", a[y]);
        for (int x = 0; x < w; ++x) {
            if (a[y][x] == 'R') red = {x, y};
            if (a[y][x] == 'B') blue = {x, y};
        }
    }
    printf("%d\n", solve(red, blue));
}
