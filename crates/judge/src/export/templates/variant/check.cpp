// Checks an output against the answer file, and any path by replaying it.
// Needs only C++11 and its standard library.
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

enum Verdict { ACCEPTED = 0, WRONG_ANSWER = 1, BAD_FORMAT = 2, JUDGE_FAILED = 3 };

struct Result {
    Verdict verdict;
    std::string message;  // Never holds a program's own text.
};

typedef std::vector<std::string> Words;

const bool HAS_PATH = THE_HAS_PATH;
const bool ANY_PATH_WILL_DO = THE_ANY_PATH;
const std::string LETTERS = "THE_DIRECTIONS";

// No legal file is long, so reading stops early in a flood.
Words read_words(std::FILE* file) {
    Words words(1);
    for (int next, letters = 0; letters < 100000 && (next = std::fgetc(file)) != EOF;) {
        if (!std::isspace(next)) words.back() += static_cast<char>(next), ++letters;
        else if (!words.back().empty()) words.push_back("");
        // Some editors and Windows programs start a file with a byte order mark.
        if (words.size() == 1 && words[0] == "\xEF\xBB\xBF") words[0].clear();
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

// Why the path does not win at its last tilt, or "" if it does.
std::string fault_in(const std::string& path, std::string cells, int cols) {
    for (std::size_t played = 1; played <= path.size(); ++played) {
        if (cells.find('R') == std::string::npos) return "the path goes on after the win";
        const char letter = path[played - 1];
        const int step = letter == 'L' ? -1 : letter == 'R' ? 1 : letter == 'U' ? -cols : cols;
        const int size = static_cast<int>(cells.size());
        // Those in front roll first.
        for (int turn = 0; turn < size; ++turn) {
            int cell = step < 0 ? turn : size - 1 - turn;
            const char marble = cells[cell];
            if (marble != 'R' && marble != 'B') continue;
            for (cells[cell] = '.'; cells[cell + step] == '.';) cell += step;
            if (cells[cell + step] != 'O') cells[cell] = marble;
            else if (marble == 'B') return "a blue drops at tilt " + std::to_string(played);
        }
    }
    return cells.find('R') == std::string::npos ? "" : "a red is still on the board after the last tilt";
}

// Checks an answer's form, and its path against the board alone.
Result check_alone(const Words& words, const std::string& cells, int cols) {
    if (words.empty() || words[0].size() > 9 || std::to_string(std::atoi(words[0].c_str())) != words[0])
        return {BAD_FORMAT, "the output must begin with a number"};
    const int number = std::atoi(words[0].c_str());
    const bool has_path = HAS_PATH && number > 0;
    if (words.size() != (has_path ? 2u : 1u)) return {BAD_FORMAT, "a word is missing, or more output follows the answer"};
    if (!has_path) return {ACCEPTED, ""};
    if (number > MOST_TILTS) return {WRONG_ANSWER, "the count is over the limit"};  // only: limit
    if (words[1].find_first_not_of(LETTERS) != std::string::npos)
        return {BAD_FORMAT, "the path may have only the letters " + LETTERS};
    if (static_cast<int>(words[1].size()) != number) return {WRONG_ANSWER, "the path's length is not the count"};
    const std::string fault = fault_in(words[1], cells, cols);
    return {fault.empty() ? ACCEPTED : WRONG_ANSWER, fault};
}

Result check(std::FILE* input, std::FILE* output, std::FILE* answer) {
    const Words board = input ? read_words(input) : Words();
    if (board.size() < 5) return {JUDGE_FAILED, "the input file is missing or not a board"};
    const int cols = static_cast<int>(board[2].size());
    std::string cells;
    for (std::size_t row = 2; row < board.size(); ++row) {
        const std::string& line = board[row];
        const bool is_closed = row == 2 || row == board.size() - 1 ? line == std::string(cols, '#')
                                                                  : line.front() == '#' && line.back() == '#';
        if (static_cast<int>(line.size()) != cols || !is_closed) return {JUDGE_FAILED, "the input file is not a board"};
        cells += line;
    }
    if (!answer) return {JUDGE_FAILED, "the answer file is missing"};
    const Words right = read_words(answer);
    const Result jury = check_alone(right, cells, cols);
    if (jury.verdict != ACCEPTED) return {JUDGE_FAILED, "in the answer file, " + jury.message};
    if (!output) return {BAD_FORMAT, "the output file is missing"};
    const Words own = read_words(output);
    const Result program = check_alone(own, cells, cols);
    if (program.verdict != ACCEPTED) return program;

    if (own == right || (ANY_PATH_WILL_DO && own[0] == right[0])) return {ACCEPTED, "the answer is " + right[0]};
    if (own.size() == 2 && (right.size() == 1 || own[1].size() < right[1].size() || (own[0] == right[0] && own < right)))
        return {JUDGE_FAILED, "the output beats the answer file"};
    if (own[0] == right[0]) return {WRONG_ANSWER, "another shortest path is earlier in alphabetical order"};
    return {WRONG_ANSWER, "expected " + right[0] + ", found " + own[0]};
}
