// Breadth-first search over the cells of all marbles. Cells are numbered row by row.
#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>

struct Marble {
    int cell;
    char color;
    bool operator<(const Marble& other) const { return cell != other.cell ? cell < other.cell : color < other.color; }
};
typedef std::vector<Marble> Marbles;  // sorted

struct State {
    Marbles marbles;
    std::string path;
};

// In alphabetical order, so the first win found is also the first of the shortest.
const std::string LETTERS = "THE_DIRECTIONS";
std::string cells;
int cols;

int count(const Marbles& marbles, char color) {
    int found = 0;
    for (const Marble& marble : marbles) found += marble.color == color;
    return found;
}

// The marbles that are left. Those in front roll first.
Marbles tilt(Marbles marbles, char letter) {
    const int step = letter == 'L' ? -1 : letter == 'R' ? 1 : letter == 'U' ? -cols : cols;
    if (step > 0) std::reverse(marbles.begin(), marbles.end());
    Marbles resting;
    for (Marble marble : marbles) {
        while (cells[marble.cell] != 'O' && cells[marble.cell + step] != '#') marble.cell += step;
        if (cells[marble.cell] == 'O') continue;
        for (const Marble& ahead : resting) marble.cell -= marble.cell == ahead.cell ? step : 0;
        resting.push_back(marble);
    }
    std::sort(resting.begin(), resting.end());
    return resting;
}

// A shortest win, or "".
std::string search(const Marbles& start) {
    std::vector<State> queue(1, State{start, ""});
    std::set<Marbles> seen{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const State from = queue[next];
        if (from.path.size() == MOST_TILTS) break;  // only: limit
        for (char letter : LETTERS) {
            const Marbles marbles = tilt(from.marbles, letter);
            if (count(marbles, 'B') < count(start, 'B')) continue;
            if (count(marbles, 'R') == 0) return from.path + letter;
            if (seen.insert(marbles).second) queue.push_back(State{marbles, from.path + letter});
        }
    }
    return "";
}

int main() {
    int rows;
    std::cin >> rows >> cols;
    for (std::string row; rows-- > 0 && std::cin >> row;) cells += row;
    Marbles start;
    for (int cell = 0; cell < static_cast<int>(cells.size()); ++cell)
        if (cells[cell] == 'R' || cells[cell] == 'B') start.push_back(Marble{cell, cells[cell]});

    const std::string path = search(start);
    std::cout << (path.empty() ? 0 : 1) << '\n';  // only: can-win
    std::cout << (path.empty() ? -1 : static_cast<int>(path.size())) << '\n';  // only: count path first-path
    if (!path.empty()) std::cout << path << '\n';  // only: path first-path
}
