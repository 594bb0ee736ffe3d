// Reads a test from standard input. Exits with 42 if it is a legal board, byte for byte,
// and otherwise with 43 and the reason.

#include <cstdio>
#include <cstdlib>

void require(bool holds, const char* rule) {
    if (holds) return;
    std::fprintf(stderr, "%s\n", rule);
    std::exit(43);
}

int read_side(char ending) {
    int side = std::getchar() - '0';
    if (side == 1 && std::getchar() == '0') side = 10;
    else require(3 <= side && side <= 9, "a side must be a number from 3 to 10");
    require(std::getchar() == ending, "the first line must be two sides and one space between them");
    return side;
}

int main() {
    const int rows = read_side(' ');
    const int cols = read_side('\n');
    int reds = 0, blues = 0, holes = 0;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            const int mark = std::getchar();
            const bool on_border = row == 0 || row == rows - 1 || col == 0 || col == cols - 1;
            require(mark != '\n' && mark != EOF, "a row is short or missing");
            require(mark == '#' || !on_border, "the border must be wall");
            if (mark == 'R') ++reds;
            else if (mark == 'B') ++blues;
            else if (mark == 'O') ++holes;
            else require(mark == '#' || mark == '.', "a cell must be one of # . O R B");
        }
        require(std::getchar() == '\n', "a row must end in a line feed after its last cell");
    }
    require(std::getchar() == EOF, "nothing may follow the last row");
    require(reds == 1 && blues == 1 && holes == 1, "there must be one R, one B and one O");
    return 42;
}
