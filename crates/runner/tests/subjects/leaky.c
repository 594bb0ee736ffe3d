/* Prints what it finds of earlier runs, leaves all it can for later ones, and ends as it is told. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int runs;
static char ending[20];

static int is(const char *word) { return !strcmp(ending, word); }

int main(void) {
    scanf("%19s", ending);
    printf("%d %d %d %d\n", runs++, !getenv("LEFT"), !getenv("LD_PRELOAD"), access("left", F_OK));
    fflush(stdout);
    setenv("LEFT", "yes", 1);
    if (is("exit")) printf("lost"), _exit(3);
    if (is("unclosed")) fputs("in a file", fopen("left", "w"));
    if (is("streams")) freopen("/dev/null", "w", stdout), fclose(stdin);
    if (is("thread")) return system("echo from a command");
    if (is("stray") && fork() == 0) for (;;) fclose(fopen("left", "w"));
    if (is("crash")) fputs("dying", stderr), abort();
    while (is("spin")) __asm__ volatile("" ::: "memory");
    while (is("flood")) puts("xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx");
    for (char *volatile hoard; is("hog");) memset(hoard = malloc(10000000), 1, 10000000);
    return 0;
}
