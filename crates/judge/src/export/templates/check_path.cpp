// Checks a count and a path by replaying the path, so that any shortest win passes.
// Needs only C++11 and its standard library.

#include <cctype>
#include <cstdio>
#include <string>

enum Verdict { ACCEPTED = 0, WRONG_ANSWER = 1, BAD_FORMAT = 2, JUDGE_FAILED = 3 };

struct Result {
    Verdict verdict;
    std::string message;  // Never holds a program's own text.
};

struct Board {
    std::string cells;  // row by row
    int cols;
};

// The next word, or "" at the end. No legal word is long, so reading stops early in a flood.
std::string read_word(std::FILE* file) {
    const std::size_t longest = 64;
    std::string word;
    for (int next; word.size() < longest && (next = std::fgetc(file)) != EOF;) {
        if (!std::isspace(next)) word += static_cast<char>(next);
        else if (!word.empty()) break;
    }
    return word;
}

bool read_board(std::FILE* file, Board& board) {
    int rows;
    if (std::fscanf(file, "%2d %2d", &rows, &board.cols) != 2 || rows < 3 || board.cols < 3) return false;
    for (int row = 0; row < rows; ++row) {
        const std::string line = read_word(file);
        if (static_cast<int>(line.size()) != board.cols || line.front() != '#' || line.back() != '#') return false;
        if ((row == 0 || row == rows - 1) && line != std::string(line.size(), '#')) return false;
        board.cells += line;
    }
    for (const char* mark = "RBO"; *mark; ++mark)
        if (board.cells.find(*mark) == std::string::npos) return false;
    return true;
}

// Rolls a marble until a wall or the other marble stops it. Returns whether it is gone.
bool roll(std::string& cells, char marble, int step) {
    std::size_t cell = cells.find(marble);
    if (cell == std::string::npos) return true;
    cells[cell] = '.';
    while (cells[cell + step] == '.') cell += step;
    if (cells[cell + step] == 'O') return true;
    cells[cell] = marble;
    return false;
}

// Why the path does not win at its last tilt, or "" if it does.
std::string fault_in(const std::string& path, Board board) {
    for (std::size_t played = 1; played <= path.size(); ++played) {
        const char letter = path[played - 1];
        const int step = letter == 'L' ? -1 : letter == 'R' ? 1 : letter == 'U' ? -board.cols : board.cols;
        // Red rolls twice, in case blue was in its way the first time.
        roll(board.cells, 'R', step);
        if (roll(board.cells, 'B', step)) return "blue drops at tilt " + std::to_string(played);
        if (roll(board.cells, 'R', step)) return played == path.size() ? "" : "the path goes on after red has dropped";
    }
    return "red is still on the board after the last tilt";
}

// Reads an answer and checks it against the board alone. `count` is -1 for "no win".
Result read_answer(std::FILE* file, const Board& board, int& count) {
    std::string number = read_word(file);
    // Some editors and Windows programs start a file with a byte order mark.
    if (number.compare(0, 3, "\xEF\xBB\xBF") == 0) number = number.size() > 3 ? number.substr(3) : read_word(file);
    count = number == "-1" ? -1 : 0;
    for (int tilts = 1; tilts <= MOST_TILTS; ++tilts)
        if (number == std::to_string(tilts)) count = tilts;
    if (count == 0) {
        const bool is_number = !number.empty() && number.find_first_not_of("-0123456789") == std::string::npos;
        return {is_number ? WRONG_ANSWER : BAD_FORMAT, "the count must be -1 or from 1 to MOST_TILTS"};
    }
    if (count > 0) {
        const std::string path = read_word(file);
        if (path.empty() || path.find_first_not_of("LRUD") != std::string::npos)
            return {BAD_FORMAT, "the count must be followed by one word of the letters L, R, U and D"};
        if (static_cast<int>(path.size()) != count) return {WRONG_ANSWER, "the path's length is not the count"};
        const std::string fault = fault_in(path, board);
        if (!fault.empty()) return {WRONG_ANSWER, fault};
    }
    if (!read_word(file).empty()) return {BAD_FORMAT, "more output follows the answer"};
    return {ACCEPTED, ""};
}

Result check(std::FILE* input, std::FILE* output, std::FILE* answer) {
    Board board;
    int fewest, count;
    if (!input || !read_board(input, board)) return {JUDGE_FAILED, "the input file is missing or not a board"};
    if (!answer) return {JUDGE_FAILED, "the answer file is missing"};
    const Result jury = read_answer(answer, board, fewest);
    if (jury.verdict != ACCEPTED) return {JUDGE_FAILED, "in the answer file, " + jury.message};
    if (!output) return {BAD_FORMAT, "the output file is missing"};
    const Result program = read_answer(output, board, count);
    if (program.verdict != ACCEPTED) return program;
    if (count == fewest) return {ACCEPTED, "the answer is " + std::to_string(count)};
    if (count > 0 && (fewest < 0 || count < fewest)) return {JUDGE_FAILED, "the output beats the answer file"};
    return {WRONG_ANSWER, "expected " + std::to_string(fewest) + ", found " + std::to_string(count)};
}
