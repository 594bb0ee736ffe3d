#include <iostream>
#include <queue>
using namespace std;

struct pos { int y, x; };
struct info { pos red, blue; int cnt; };
char arr[10][10];
bool check[10][10][10][10];
pos dir[4] = { {0, 1}, {1, 0}, {0, -1}, {-1, 0} };

char cell(pos p) { return arr[p.y][p.x]; }

int tilt(pos& p, pos d) {
	int len = 0;
	while (cell(p) != 'O' && cell({ p.y + d.y, p.x + d.x }) != '#') {
		p.y += d.y; p.x += d.x; len++;
	}
	return len;
}

int main() {
	int n, m;
	info first = {};
	cin >> n >> m;
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < m; j++) {
			cin >> arr[i][j];
			if (arr[i][j] == 'R') first.red = { i, j };
			if (arr[i][j] == 'B') first.blue = { i, j };
		}
	}
	queue<info> q;
	q.push(first);
	while (!q.empty() && q.front().cnt <= 10) {
		for (pos d : dir) {
			info t = q.front();
			t.cnt++;
			int a = tilt(t.red, d), b = tilt(t.blue, d);
			if (cell(t.red) == 'O') {
				cout << t.cnt;
				return 0;
			}
			else if (cell(t.blue) == 'O') continue;
			if (t.red.y == t.blue.y && t.red.x == t.blue.x) {
				pos& p = a > b ? t.red : t.blue;
				p.y -= d.y; p.x -= d.x;
			}
			if (check[t.red.y][t.red.x][t.blue.y][t.blue.x]) continue;
			check[t.red.y][t.red.x][t.blue.y][t.blue.x] = true;
			q.push(t);
		}
		q.pop();
	}
	cout << -1;
}
