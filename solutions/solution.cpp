// Problem 13460: the fewest tilts, at most ten, that drop red and not blue.
//
// A state is where both marbles are. Breadth-first search meets the states in
// order of the tilts they need, so the first win it finds is the shortest.

#include <iostream>
#include <map>
#include <optional>
#include <queue>
#include <string>
#include <utility>
#include <vector>

using Grid = std::vector<std::string>;
using Cell = std::pair<int, int>;       // row, column
using Direction = std::pair<int, int>;  // change of row, change of column
using State = std::pair<Cell, Cell>;    // red, blue

constexpr int MAX_TILTS = 10;
constexpr Direction DIRECTIONS[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};  // left, right, up, down

// The cell that holds `mark`. Every board has one R, one B and one O.
Cell find(const Grid& grid, char mark) {
    int row = 0;
    while (grid[row].find(mark) == std::string::npos) ++row;
    return {row, static_cast<int>(grid[row].find(mark))};
}

// Where a lone marble stops or drops, and how many cells it rolls.
std::pair<Cell, int> roll(const Grid& grid, Cell start, Direction direction) {
    auto [row, col] = start;
    const auto [dr, dc] = direction;
    int distance = 0;
    // Only '#' blocks: the letters R and B are floor once the marbles move.
    while (grid[row][col] != 'O' && grid[row + dr][col + dc] != '#') {
        row += dr;
        col += dc;
        ++distance;
    }
    return {{row, col}, distance};
}

// Both marbles after one tilt. A marble that dropped is at the hole.
State tilt(const Grid& grid, State state, Direction direction) {
    auto [red, red_distance] = roll(grid, state.first, direction);
    auto [blue, blue_distance] = roll(grid, state.second, direction);
    // The hole takes both marbles, but a floor cell holds one. The marble that
    // rolled farther started behind the other, so it stops one cell short.
    if (red == blue && grid[red.first][red.second] != 'O') {
        Cell& behind = red_distance > blue_distance ? red : blue;
        behind.first -= direction.first;
        behind.second -= direction.second;
    }
    return {red, blue};
}

// The answer, or nothing if there is no win within MAX_TILTS.
std::optional<int> fewest_tilts(const Grid& grid) {
    const Cell hole = find(grid, 'O');
    const State start = {find(grid, 'R'), find(grid, 'B')};
    // The count belongs to the state. Having a count also marks it as visited.
    std::map<State, int> tilts_to = {{start, 0}};
    std::queue<State> queue;
    queue.push(start);
    while (!queue.empty()) {
        const State state = queue.front();
        queue.pop();
        const int tilts = tilts_to[state] + 1;
        if (tilts > MAX_TILTS) break;
        for (const Direction& direction : DIRECTIONS) {
            const State next = tilt(grid, state, direction);
            const auto [red, blue] = next;
            if (blue == hole) continue;  // This tilt loses even if red dropped too; another may win.
            if (red == hole) return tilts;
            if (tilts_to.count(next) == 0) {
                tilts_to[next] = tilts;
                queue.push(next);
            }
        }
    }
    return std::nullopt;
}

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    Grid grid(rows);
    for (std::string& line : grid) std::cin >> line;
    std::cout << fewest_tilts(grid).value_or(-1) << '\n';
}
