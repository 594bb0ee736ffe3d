// Preloaded into a compiled program, this forks it once a board before `main` starts,
// which costs far less than starting it afresh.
//
// Standard input holds boards, each ended by a NUL. For each board, standard output
// gets what the program printed, then "crashed" if it did, then a NUL.

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CPU_SECONDS_A_BOARD = 5 };

__attribute__((constructor)) static void serve(void) {
    // A stream of its own leaves the program's `stdin` untouched.
    FILE *boards = fdopen(dup(STDIN_FILENO), "r");
    char *board = NULL;
    size_t capacity = 0;
    for (ssize_t length; (length = getdelim(&board, &capacity, '\0', boards)) > 0;) {
        int input[2], status;
        if (pipe(input) != 0 || write(input[1], board, (size_t)length - 1) < 0) _exit(1);
        close(input[1]);
        pid_t child = fork();
        if (child == 0) {
            dup2(input[0], STDIN_FILENO);
            close(fileno(boards));
            setrlimit(RLIMIT_CPU, &(struct rlimit){CPU_SECONDS_A_BOARD, CPU_SECONDS_A_BOARD});
            return;
        }
        close(input[0]);
        if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
        dprintf(STDOUT_FILENO, "%s%c", status == 0 ? "" : " crashed", '\0');
    }
    _exit(0);
}
