// Reads a test from standard input. Exits with 42 if it is a legal board, byte for byte,
// and otherwise with 43 and the reason.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <string>

int refuse(const char* rule) {
    std::cerr << rule << '\n';
    return 43;
}

// The rows that follow the first line, which has these sides.
int check_cells(const std::string& text, std::size_t rows, std::size_t cols) {
    if (text.size() != rows * (cols + 1)) return refuse("there must be N rows of M cells, each ended by a line feed");
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t row = at / (cols + 1), col = at % (cols + 1);
        const bool on_border = row == 0 || row == rows - 1 || col == 0 || col == cols - 1;
        const std::string allowed = col == cols ? "\n" : on_border ? "#" : "#.ORB";
        if (allowed.find(text[at]) == std::string::npos) return refuse("a cell must be one of # . O R B, and wall on the border");
    }
    const auto count = [&text](char mark) { return std::count(text.begin(), text.end(), mark); };
    if (count('O') != 1 || count('R') != THE_REDS || count('B') != THE_BLUES)
        return refuse("there must be 1 O, THE_REDS R and THE_BLUES B");
    return 42;
}

int main() {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    for (std::size_t rows = LEAST_ROWS; rows <= MOST_ROWS; ++rows) {
        for (std::size_t cols = LEAST_COLUMNS; cols <= MOST_COLUMNS; ++cols) {
            const std::string sides = std::to_string(rows) + " " + std::to_string(cols) + "\n";
            if (text.compare(0, sides.size(), sides) == 0) return check_cells(text.substr(sides.size()), rows, cols);
        }
    }
    return refuse("the first line must be N (LEAST_ROWS to MOST_ROWS), a space and M (LEAST_COLUMNS to MOST_COLUMNS)");
}
