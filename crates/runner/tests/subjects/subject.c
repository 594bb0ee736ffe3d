// Does what the first word of its input says.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int depth(int left) {
    volatile char frame[256] = {1};
    return left ? depth(left - 1) + frame[0] : 0;
}

int main(void) {
    char word[32];
    scanf("%31s", word);
    if (!strcmp(word, "spin")) for (volatile unsigned i = 0;; i++) {}
    if (!strcmp(word, "sleep")) sleep(600);
    if (!strcmp(word, "flood")) for (;;) puts("flood flood flood");
    if (!strcmp(word, "eat")) for (;;) { char *volatile block = malloc(1 << 20); memset(block, 1, 1 << 20); }
    if (!strcmp(word, "crash")) *(volatile int *)0 = 1;
    if (!strcmp(word, "recurse")) printf("%d\n", depth(100000));
    if (!strcmp(word, "greet")) puts("구슬");
    if (!strcmp(word, "stray")) system("sleep 600 & echo $!");
    return 0;
}
