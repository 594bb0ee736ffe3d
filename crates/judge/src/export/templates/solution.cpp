// Breadth-first search over the cells of both marbles. Cells are numbered row by row.

#include <cstdio>
#include <cstring>

struct State {
    int red, blue, tilts;
    const State* parent;  // only: path
    char letter;  // only: path
};

char cells[101];
int rows, cols, hole;
State states[100 * 100];
bool seen[100][100];

int cell_of(char mark) { return static_cast<int>(std::strchr(cells, mark) - cells); }

// Where a lone marble stops or drops.
int roll(int cell, int step) {
    while (cell != hole && cells[cell + step] != '#') cell += step;
    return cell;
}

// The last state of a shortest win, or null.
const State* search() {
    const int steps[] = {-1, 1, -cols, cols};
    states[0].red = cell_of('R');
    states[0].blue = cell_of('B');
    for (int next = 0, count = 1; next < count; ++next) {
        const State& from = states[next];
        if (from.tilts == MOST_TILTS) break;  // only: limit
        for (int direction = 0; direction < 4; ++direction) {
            const int step = steps[direction];
            const bool red_leads = (from.red - from.blue) * step > 0;
            int red = roll(from.red, step), blue = roll(from.blue, step);
            if (blue == hole) continue;
            if (red == blue && red != hole) (red_leads ? blue : red) -= step;
            states[count] = {red, blue, from.tilts + 1};  // only: can-win count
            states[count] = {red, blue, from.tilts + 1, &from, "LRUD"[direction]};  // only: path
            if (red == hole) return &states[count];
            if (!seen[red][blue]) ++count;
            seen[red][blue] = true;
        }
    }
    return nullptr;
}

void print_path(const State* state) {  // only: path
    if (state->parent == nullptr) return;  // only: path
    print_path(state->parent);  // only: path
    std::putchar(state->letter);  // only: path
}  // only: path
// only: path
int main() {
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; ++row)
        if (std::scanf("%10s", cells + row * cols) != 1) return 1;
    hole = cell_of('O');
    const State* win = search();
    std::printf("%d\n", win ? 1 : 0);  // only: can-win
    std::printf("%d\n", win ? win->tilts : -1);  // only: count path
    if (win == nullptr) return 0;  // only: path
    print_path(win);  // only: path
    std::putchar('\n');  // only: path
}
