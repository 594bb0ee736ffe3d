#include <stdio.h>

char a[12][12];
int chk[12][12][12][12];
int q[5000][5], front, rear;
int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

void push(int ry, int rx, int by, int bx, int d)
{
	if (chk[ry][rx][by][bx]) return;
	chk[ry][rx][by][bx] = 1;
	q[rear][0] = ry; q[rear][1] = rx; q[rear][2] = by; q[rear][3] = bx; q[rear][4] = d;
	rear++;
}

int main(void)
{
	int n, m, i, j, ry = 0, rx = 0, by = 0, bx = 0;
	scanf("%d %d", &n, &m);
	for (i = 0; i < n; i++) {
		scanf("%s", a[i]);
		for (j = 0; j < m; j++) {
			if (a[i][j] == 'R') { ry = i; rx = j; }
			if (a[i][j] == 'B') { by = i; bx = j; }
		}
	}
	push(ry, rx, by, bx, 0);
	while (front < rear) {
		int *c = q[front++];
		for (i = 0; i < 4; i++) {
			int rm = 0, bm = 0;
			ry = c[0]; rx = c[1]; by = c[2]; bx = c[3];
			for (; a[ry][rx] != 'O' && a[ry + dy[i]][rx + dx[i]] != '#'; rm++) { ry += dy[i]; rx += dx[i]; }
			for (; a[by][bx] != 'O' && a[by + dy[i]][bx + dx[i]] != '#'; bm++) { by += dy[i]; bx += dx[i]; }
			if (a[by][bx] == 'O') continue;
			if (a[ry][rx] == 'O') {
				printf("%d\n", c[4] + 1);
				return 0;
			}
			if (ry == by && rx == bx) {
				if (rm < bm) { by -= dy[i]; bx -= dx[i]; }
				else { ry -= dy[i]; rx -= dx[i]; }
			}
			push(ry, rx, by, bx, c[4] + 1);
		}
		if (c[4] >= 10) break;
	}
	printf("-1\n");
	return 0;
}
