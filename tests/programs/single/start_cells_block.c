#include <stdio.h>

typedef struct { int y, x; } ball;
typedef struct { ball red, blue; int time; } item;

char room[10][12];
item list[4100];
int seen[100][100];

/* 1 if the ball falls in */
int push_ball(ball *b, int vy, int vx) {
    while (room[b->y + vy][b->x + vx] == '.') {
        b->y += vy;
        b->x += vx;
    }
    return room[b->y + vy][b->x + vx] == 'O';
}

int main(void) {
    static const int v[4][2] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    int rows, cols, size = 1;
    scanf("%d %d", &rows, &cols);
    for (int y = 0; y < rows; y++) {
        scanf("%s", room[y]);
        for (int x = 0; x < cols; x++) {
            if (room[y][x] == 'R') list[0].red = (ball){y, x};
            if (room[y][x] == 'B') list[0].blue = (ball){y, x};
        }
    }
    for (int i = 0; i < size && list[i].time < 10; i++) {
        for (int k = 0; k < 4; k++) {
            item t = list[i];
            int vy = v[k][0], vx = v[k][1];
            int red_behind = (t.red.y - t.blue.y) * vy + (t.red.x - t.blue.x) * vx < 0;
            t.time++;
            if (push_ball(&t.blue, vy, vx)) continue;
            if (push_ball(&t.red, vy, vx)) {
                printf("%d\n", t.time);
                return 0;
            }
            if (t.red.y == t.blue.y && t.red.x == t.blue.x) {
                ball *rear = red_behind ? &t.red : &t.blue;
                rear->y -= vy;
                rear->x -= vx;
            }
            if (!seen[t.red.y * 10 + t.red.x][t.blue.y * 10 + t.blue.x]++) list[size++] = t;
        }
    }
    puts("-1");
    return 0;
}
