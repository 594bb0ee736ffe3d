// Each of the four steps builds on the one before. Cells are numbered row by row.
#include <algorithm>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

typedef std::pair<int, int> Position;  // red's cell, and blue's

const std::string STEP = "THE_STEP";
std::string cells;
int cols, hole;

std::string place(int cell) { return std::to_string(cell / cols) + " " + std::to_string(cell % cols); }

// Where a lone marble stops or drops.
int roll(int cell, int step) {
    while (cell != hole && cells[cell + step] != '#') cell += step;
    return cell;
}

Position tilt(Position from, int step) {
    Position to(roll(from.first, step), roll(from.second, step));
    const bool red_leads = (from.first - from.second) * step > 0;
    if (to.first == to.second && to.first != hole) (red_leads ? to.second : to.first) -= step;
    return to;
}

int main() {
    int rows;
    std::cin >> rows >> cols;
    for (std::string row; rows-- > 0 && std::cin >> row;) cells += row;
    hole = static_cast<int>(cells.find('O'));
    const Position start(static_cast<int>(cells.find('R')), static_cast<int>(cells.find('B')));
    const int steps[] = {-1, 1, -cols, cols};

    if (STEP == "read") std::cout << place(start.first) << '\n' << place(start.second) << '\n' << place(hole) << '\n';
    for (int step : steps) {
        const int alone = roll(start.first, step);
        const Position to = tilt(start, step);
        const std::string both = place(to.first) + " " + place(to.second);
        if (STEP == "roll") std::cout << (alone == hole ? "hole" : place(alone)) << '\n';
        if (STEP == "tilt") std::cout << (to.second == hole ? "lose" : to.first == hole ? "win" : both) << '\n';
    }
    std::vector<Position> found(1, start);
    for (std::size_t next = 0; STEP == "reach" && next < found.size(); ++next) {
        for (int step : steps) {
            const Position to = tilt(found[next], step);
            const bool is_new = std::find(found.begin(), found.end(), to) == found.end();
            if (is_new && to.first != hole && to.second != hole) found.push_back(to);
        }
    }
    if (STEP == "reach") std::cout << found.size() << '\n';
}
