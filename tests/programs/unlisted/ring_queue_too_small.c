#include <stdio.h>
#define QSIZE 16

typedef struct { int rx, ry, bx, by, cnt; } Data;
Data Queue[QSIZE];
int Front, Rear;
char Map[10][11], Check[10][10][10][10];
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};

void Enqueue(Data d) {
	if (Check[d.rx][d.ry][d.bx][d.by]) return;
	Check[d.rx][d.ry][d.bx][d.by] = 1;
	Queue[Rear] = d;
	Rear = (Rear + 1) % QSIZE;
}

Data Dequeue(void) {
	Data d = Queue[Front];
	Front = (Front + 1) % QSIZE;
	return d;
}

int Solve(void) {
	while (Front != Rear) {
		Data now = Dequeue();
		if (now.cnt >= 10) continue;
		for (int i = 0; i < 4; i++) {
			Data d = now;
			int gap = 0;
			d.cnt++;
			while (Map[d.rx][d.ry] != 'O' && Map[d.rx + dx[i]][d.ry + dy[i]] != '#') d.rx += dx[i], d.ry += dy[i], gap++;
			while (Map[d.bx][d.by] != 'O' && Map[d.bx + dx[i]][d.by + dy[i]] != '#') d.bx += dx[i], d.by += dy[i], gap--;
			if (Map[d.bx][d.by] == 'O') continue;
			if (Map[d.rx][d.ry] == 'O') return d.cnt;
			if (d.rx == d.bx && d.ry == d.by) {
				if (gap > 0) d.rx -= dx[i], d.ry -= dy[i];
				else d.bx -= dx[i], d.by -= dy[i];
			}
			Enqueue(d);
		}
	}
	return -1;
}

int main(void) {
	int N, M;
	Data d = {0};
	scanf("%d %d", &N, &M);
	for (int i = 0; i < N; i++) {
		scanf("%s", Map[i]);
		for (int j = 0; j < M; j++) {
			if (Map[i][j] == 'R') d.rx = i, d.ry = j;
			if (Map[i][j] == 'B') d.bx = i, d.by = j;
		}
	}
	Enqueue(d);
	printf("%d\n", Solve());
	return 0;
}
