
// Called as an ICPC output validator is: replay INPUT ANSWER FEEDBACK_DIR < OUTPUT
// It exits with 42 to accept and 43 to reject. Any other code is a judge error.
int main(int argc, char** argv) {
    if (argc < 4) {
        std::fputs("usage: replay INPUT ANSWER FEEDBACK_DIR < OUTPUT\n", stderr);
        return 1;
    }
    const Result result = check(std::fopen(argv[1], "rb"), stdin, std::fopen(argv[2], "rb"));
    const std::string feedback = std::string(argv[3]) + "/judgemessage.txt";
    std::FILE* message = std::fopen(feedback.c_str(), "w");
    std::fprintf(message ? message : stderr, "%s\n", result.message.c_str());
    if (result.verdict == JUDGE_FAILED) return 1;
    return result.verdict == ACCEPTED ? 42 : 43;
}
