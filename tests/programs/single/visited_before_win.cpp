#include <stdio.h>
#include <queue>
using namespace std;

struct INFO { int ry, rx, by, bx, count; };
char board[10][11];
int visited[10][10][10][10];
const int dy[] = { -1, 1, 0, 0 };
const int dx[] = { 0, 0, -1, 1 };

// 벽까지 굴리고, 구멍을 지났는지 돌려준다
bool toWall(int& y, int& x, int dir) {
	bool hole = false;
	while (board[y + dy[dir]][x + dx[dir]] != '#') {
		y += dy[dir], x += dx[dir];
		if (board[y][x] == 'O') hole = true;
	}
	return hole;
}

int bfs(INFO start) {
	queue<INFO> q;
	q.push(start);
	visited[start.ry][start.rx][start.by][start.bx] = 1;
	while (!q.empty()) {
		INFO cur = q.front(); q.pop();
		if (cur.count == 10) break;
		for (int dir = 0; dir < 4; ++dir) {
			INFO next = cur;
			next.count++;
			bool redIn = toWall(next.ry, next.rx, dir);
			if (toWall(next.by, next.bx, dir)) continue;
			if (next.ry == next.by && next.rx == next.bx) {
				if ((cur.ry - cur.by) * dy[dir] + (cur.rx - cur.bx) * dx[dir] < 0)
					next.ry -= dy[dir], next.rx -= dx[dir];
				else
					next.by -= dy[dir], next.bx -= dx[dir];
			}
			if (visited[next.ry][next.rx][next.by][next.bx] == 0) {
				if (redIn) return next.count;
				visited[next.ry][next.rx][next.by][next.bx] = 1;
				q.push(next);
			}
		}
	}
	return -1;
}

int main() {
	int n, m;
	INFO start = {};
	scanf("%d %d", &n, &m);
	for (int y = 0; y < n; ++y) {
		scanf("%s", board[y]);
		for (int x = 0; x < m; ++x) {
			if (board[y][x] == 'R') start.ry = y, start.rx = x;
			if (board[y][x] == 'B') start.by = y, start.bx = x;
		}
	}
	printf("%d\n", bfs(start));
}
