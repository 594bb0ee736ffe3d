/* What the probes in a C or C++ program call. recording.rs describes the format.
   It includes no header, whose names could clash with the program's own. */

#ifndef PROBE_SETTINGS
#define PROBE_SETTINGS 1, 1, 1, "###", ""
#endif
#define PROBE_QUOTE(text) #text
#define PROBE_SYMBOL(prefix, name) __asm__(PROBE_QUOTE(prefix) name)
#define PROBE_LIBRARY(name) PROBE_SYMBOL(__USER_LABEL_PREFIX__, name)

#ifdef __cplusplus
extern "C" {
#endif
void *probe_fopen(const char *, const char *) PROBE_LIBRARY("fopen");
__SIZE_TYPE__ probe_fwrite(const void *, __SIZE_TYPE__, __SIZE_TYPE__, void *) PROBE_LIBRARY("fwrite");
int probe_fflush(void *) PROBE_LIBRARY("fflush");
void *probe_signal(int, void (*)(int)) PROBE_LIBRARY("signal");
int probe_raise(int) PROBE_LIBRARY("raise");
void probe_stop(int) PROBE_LIBRARY("exit");
#ifdef __cplusplus
}
#endif

static const struct {
    int sites, events;
    long passes;
    const char *letters, *name;
} probe_settings = {PROBE_SETTINGS};

enum { PROBE_MOST_SITES = 1 << 16, PROBE_LAST_PASSES = 400, PROBE_MOST_ELEMENTS = 10 };
static int probe_events[PROBE_MOST_SITES], probe_length;
static long probe_passes;
static char probe_buffer[1 << 16];

__attribute__((destructor)) static void probe_flush(void) {
    static void *file;
    if (!file) file = probe_fopen(probe_settings.name, "wb");
    if (file) probe_fwrite(probe_buffer, 1, (__SIZE_TYPE__)probe_length, file), probe_fflush(file);
    probe_length = 0;
}

static void probe_crashed(int number) {
    probe_flush();
    probe_signal(number, 0);
    probe_raise(number);
}

static void probe_text(const char *text) {
    for (; *text; text++) {
        if (probe_length == sizeof probe_buffer) probe_flush();
        probe_buffer[probe_length++] = *text;
    }
}

static void probe_number(long long number) {
    char digits[24] = {0}, *first = digits + 23;
    unsigned long long rest = number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number;
    do *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--first = '-';
    *--first = ' ';
    probe_text(first);
}

static void probe_end(void) { probe_text("\n"); }

static int probe_begin(int site) {
    long past = ++probe_passes - probe_settings.passes;
    if (probe_passes == 1) {
        /* SIGILL, SIGTRAP, SIGABRT, SIGFPE, SIGSEGV, and SIGABRT on Windows. */
        const int crashes[] = {4, 5, 6, 8, 11, 22};
        for (int at = 0; at < 6; at++) probe_signal(crashes[at], probe_crashed);
    }
    if (past > 0) {
        probe_text(past == 1 ? "!\n" : "");
        probe_number(site);
        probe_end();
        if (past == PROBE_LAST_PASSES) probe_stop(0);
        return 0;
    }
    if (site >= PROBE_MOST_SITES || probe_events[site] == probe_settings.events) return 0;
    probe_events[site]++;
    probe_number(site);
    return 1;
}

__attribute__((unused)) static int probe_test(int site, int value) {
    if (probe_begin(site)) probe_text(value ? " 1\n" : " 0\n");
    return value;
}

__attribute__((unused)) static void probe_exit(int *site) {
    if (probe_begin(*site)) probe_end();
}
