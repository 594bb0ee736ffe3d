#include <stdio.h>

struct node { int rx, ry, bx, by, depth; } queue[4200];
char field[15][15];
char used[15][15][15][15];
int mx[4] = {1, -1, 0, 0}; // x: 가로
int my[4] = {0, 0, 1, -1}; // y: 세로

int slide(int *x, int *y, int k) {
  int len = 0;
  while (field[*y][*x] != 'O' && field[*y + my[k]][*x + mx[k]] != '#') {
    *x += mx[k];
    *y += my[k];
    ++len;
  }
  return len;
}

int search(void) {
  int head = 0, tail = 1;
  used[queue[0].rx][queue[0].ry][queue[0].bx][queue[0].by] = 1;
  for (; head != tail && queue[head].depth < 10; ++head) {
    for (int k = 0; k < 4; ++k) {
      struct node t = queue[head];
      int lr = slide(&t.rx, &t.ry, k);
      int lb = slide(&t.bx, &t.by, k);
      ++t.depth;
      if (field[t.by][t.bx] == 'O') return -1; // 파란 구슬이 빠지면 실패
      if (field[t.ry][t.rx] == 'O') return t.depth;
      if (t.rx == t.bx && t.ry == t.by) {
        if (lr > lb) t.rx -= mx[k], t.ry -= my[k];
        else t.bx -= mx[k], t.by -= my[k];
      }
      if (!used[t.rx][t.ry][t.bx][t.by]) {
        used[t.rx][t.ry][t.bx][t.by] = 1;
        queue[tail++] = t;
      }
    }
  }
  return -1;
}

int main(void) {
  int h, w;
  scanf("%d %d", &h, &w);
  for (int y = 0; y < h; ++y) {
    scanf("%s", field[y]);
    for (int x = 0; x < w; ++x) {
      if (field[y][x] == 'R') queue[0].rx = x, queue[0].ry = y;
      if (field[y][x] == 'B') queue[0].bx = x, queue[0].by = y;
    }
  }
  printf("%d\n", search());
  return 0;
}
