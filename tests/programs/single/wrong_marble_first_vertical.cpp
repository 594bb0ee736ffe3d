#include <iostream>
#include <queue>
using namespace std;

enum { UP, DOWN, LEFT, RIGHT };
const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
struct P { int y, x; };
struct S { P r, b; int n; };
char Map[10][10];
bool Visit[10][10][10][10];

bool RedFirst(S s, int dir) {
	switch (dir) {
	case UP: return s.r.y > s.b.y;
	case DOWN: return s.r.y < s.b.y;
	case LEFT: return s.r.x < s.b.x;
	default: return s.r.x > s.b.x;
	}
}

// 구멍에 빠진 구슬은 판 밖으로 치운다
void Move(P& p, P other, int dir) {
	while (1) {
		int y = p.y + dy[dir], x = p.x + dx[dir];
		if (Map[y][x] == '#' || (y == other.y && x == other.x)) return;
		if (Map[y][x] == 'O') { p = {-1, -1}; return; }
		p = {y, x};
	}
}

int main() {
	int N, M;
	S s = {};
	cin >> N >> M;
	for (int y = 0; y < N; y++) for (int x = 0; x < M; x++) {
		cin >> Map[y][x];
		if (Map[y][x] == 'R') s.r = {y, x};
		if (Map[y][x] == 'B') s.b = {y, x};
	}
	queue<S> Q;
	Q.push(s);
	Visit[s.r.y][s.r.x][s.b.y][s.b.x] = true;
	for (; !Q.empty() && Q.front().n < 10; Q.pop()) {
		for (int dir = 0; dir < 4; dir++) {
			s = Q.front();
			s.n++;
			if (RedFirst(s, dir)) { Move(s.r, s.b, dir); Move(s.b, s.r, dir); }
			else { Move(s.b, s.r, dir); Move(s.r, s.b, dir); }
			if (s.b.y == -1) continue;
			if (s.r.y == -1) { cout << s.n; return 0; }
			bool& v = Visit[s.r.y][s.r.x][s.b.y][s.b.x];
			if (!v) v = true, Q.push(s);
		}
	}
	cout << -1;
}
