// Linked into a C or C++ program with `--wrap=main --wrap=exit`, this calls its `main`
// once a board in one process, and puts its global variables back between calls.
// It speaks the protocol of fork_server.c, and is several times quicker still.

#define _GNU_SOURCE
#include <setjmp.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern char __data_start[], _end[];
int __real_main(void);

// Thread-local, so that it lies outside the globals that are put back.
static _Thread_local jmp_buf finished;

void __wrap_exit(int status) {
    if (status != 0) _exit(status);
    longjmp(finished, 1);
}

static void run_once(const char *board, size_t length) {
    int input[2];
    if (pipe(input) != 0 || write(input[1], board, length) < 0) _exit(1);
    dup2(input[0], STDIN_FILENO);
    close(input[0]);
    close(input[1]);
    __fpurge(stdin);
    clearerr(stdin);
    if (setjmp(finished) == 0) __wrap_exit(__real_main());
}

int __wrap_main(void) {
    size_t size = (size_t)(_end - __data_start), capacity = 0;
    char *globals = memcpy(malloc(size), __data_start, size), *board = NULL;
    FILE *boards = fdopen(dup(STDIN_FILENO), "r");
    for (ssize_t length; (length = getdelim(&board, &capacity, '\0', boards)) > 0;) {
        run_once(board, (size_t)length - 1);
        putchar('\0');
        memcpy(__data_start, globals, size);
    }
    return 0;
}
