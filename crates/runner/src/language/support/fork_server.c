/* Loaded into a C or C++ program before its own code runs. For each request it forks, and the child
   goes on as the program. process/resident.rs describes the replies. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* The outputs only grow, as emptying a file is slow. Past this size the runner makes new ones. */
enum { MOST_OUTPUT_BYTES = 1 << 20 };

static int requests, replies, folder;

/* `std::locale::classic`, if the program has C++'s library. Its streams would set that up in each fork. */
extern void *classic_locale(void) __asm__("_ZNSt6locale7classicEv") __attribute__((weak));

static void reply(const char *text, int length) {
    if (write(replies, text, (size_t)length) != length) _exit(1);
}

static void open_streams(void) {
    static const char *const names[] = {"input.txt", ".stdout", ".stderr"};
    static const struct timespec never[2];
    for (int stream = 0; stream < 3; stream++) {
        const int file = open(names[stream], stream ? O_WRONLY | O_APPEND : O_RDONLY);
        if (file < 0 || dup2(file, stream) < 0) _exit(1);
        close(file);
    }
    /* Any file that a run makes or removes gives the folder a date again. */
    if (futimens(folder, never)) _exit(1);
}

static int is_folder_as_it_was(void) {
    struct stat facts;
    return !fstat(folder, &facts) && !facts.st_mtime && lseek(1, 0, SEEK_END) + lseek(2, 0, SEEK_END) < MOST_OUTPUT_BYTES;
}

/* Waits for a run and reports it. It says whether the streams serve for the next. */
static int report(pid_t child) {
    static struct rusage usage;
    static char text[96];
    int status;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) _exit(1);
    const int has_strays = waitpid(-1, NULL, WNOHANG) >= 0, is_clean = !has_strays && is_folder_as_it_was();
    const long microseconds = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000L + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    /* The child's standard input shared this one's position. */
    reply(text, snprintf(text, sizeof text, "%s %d %ld %ld %d\n", has_strays ? "last" : is_clean ? "clean" : "done",
                         WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status), microseconds, usage.ru_maxrss * 1024,
                         lseek(0, 0, SEEK_CUR) > 0));
    return is_clean;
}

__attribute__((constructor)) static void serve(void) {
    char request;
    /* A command that the program starts must not serve. */
    unsetenv("LD_PRELOAD");
    requests = dup(0), replies = dup(1), folder = open(".", O_RDONLY);
    /* What a run leaves running then becomes a child of this process. */
    if (requests < 0 || replies < 0 || folder < 0 || prctl(PR_SET_CHILD_SUBREAPER, 1)) _exit(1);
    if (classic_locale) classic_locale();
    reply("ready\n", 6);
    for (int is_clean = 0; read(requests, &request, 1) == 1;) {
        if (!is_clean) open_streams();
        lseek(0, 0, SEEK_SET);
        const pid_t child = fork();
        if (child == 0) {
            close(requests), close(replies), close(folder);
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            return;
        }
        is_clean = report(child);
    }
    _exit(0);
}
