/* What the probes in a C or C++ program call. recording.rs describes the format.
   It includes no header, whose names could clash with the program's own. */

#ifndef PROBE_SETTINGS
#define PROBE_SETTINGS 1, 1, "###", ""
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
#ifdef __cplusplus
}
#endif

static const struct {
    int sites, events;
    const char *letters, *name;
} probe_settings = {PROBE_SETTINGS};

enum { PROBE_MOST_SITES = 1 << 16, PROBE_LAST_PASSES = 256, PROBE_MOST_ELEMENTS = 10 };
static int probe_events[PROBE_MOST_SITES], probe_last[PROBE_LAST_PASSES], probe_length;
static unsigned long probe_passes;
static char probe_buffer[1 << 16];

__attribute__((destructor)) static void probe_flush(void) {
    static void *file;
    if (!file && probe_length) file = probe_fopen(probe_settings.name, "ab");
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

/* The sign tells a letter or a truth value from a number. */
static void probe_signed(char sign, long long number) {
    char digits[24] = {0}, *first = digits + 23;
    unsigned long long rest = number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number;
    do *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--first = '-';
    if (sign) *--first = sign;
    *--first = ' ';
    probe_text(first);
}

static void probe_number(long long number) { probe_signed(0, number); }

static void probe_end(void) { probe_text("\n"); }

static int probe_begin(int site) {
    probe_last[probe_passes++ % PROBE_LAST_PASSES] = site;
    if (probe_passes == 1) {
        /* SIGILL, SIGTRAP, SIGABRT, SIGFPE, SIGSEGV, and SIGABRT on Windows. */
        const int crashes[] = {4, 5, 6, 8, 11, 22};
        for (int at = 0; at < 6; at++) probe_signal(crashes[at], probe_crashed);
    }
    if (site >= PROBE_MOST_SITES || probe_events[site] == probe_settings.events) return 0;
    probe_events[site]++;
    probe_number(site);
    return 1;
}

static int probe_first(int site) { return site < PROBE_MOST_SITES && !probe_events[site] && probe_begin(site); }

__attribute__((unused)) static int probe_test(int site, int value) {
    if (probe_begin(site)) probe_text(value ? " =1\n" : " =0\n");
    return value;
}

__attribute__((unused)) static void probe_exit(int *site) {
    if (probe_begin(*site)) probe_end();
}

static void probe_stopped(void) {
    probe_text(probe_settings.sites ? "!\n" : "");
    for (unsigned long at = 0; at < PROBE_LAST_PASSES && at < probe_passes; at++) probe_number(probe_last[at]), probe_end();
    probe_flush();
}

/* A run that was killed may have left half a line. */
static void probe_end_run(void) {
    probe_text(probe_settings.sites ? " ;\n" : "");
    probe_flush();
}
