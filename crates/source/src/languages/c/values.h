/* Recording any C value. C cannot look into a type, so a struct or an array is read as bytes. */

/* What __builtin_classify_type gives. */
enum { PROBE_LAST_INTEGER = 4, PROBE_POINTER = 5, PROBE_STRUCT = 12 };

/* The offset of a letter in a table of chars or of ints. */
static void probe_place(const char *bytes, int size, int letter) {
    int found = -1;
    for (int at = 0; at < size; at++)
        if (bytes[at] == probe_settings.letters[letter]) found = found == -1 ? at : -2;
    probe_text(letter == 1 ? " @a" : " @b");
    probe_number(found);
}

static int probe_is_table(const char *bytes, int size) {
    const char border = probe_settings.letters[0];
    for (int step = 1; step <= 4; step += 3)
        for (int at = 0; at + 2 * step < size && at < 64; at++)
            if (bytes[at] == border && bytes[at + step] == border && bytes[at + 2 * step] == border) return 1;
    return 0;
}

static void probe_bytes(const char *bytes, int size, int has_ints) {
    probe_text(" (");
    if (size >= 100 && size <= 1024 && probe_is_table(bytes, size)) {
        probe_place(bytes, size, 1);
        probe_place(bytes, size, 2);
    }
    for (int at = 0; has_ints && at < PROBE_MOST_ELEMENTS && (at + 1) * (int)sizeof(int) <= size; at++) {
        int number;
        __builtin_memcpy(&number, bytes + at * sizeof(int), sizeof number);
        const char label[] = {' ', '~', (char)('0' + at), 0};
        probe_text(label), probe_number(number);
    }
    probe_text(" )");
}

#define PROBE_IS(value, class) (__builtin_classify_type(value) == class)
#define PROBE_IS_INTEGER(value) (__builtin_classify_type(value) <= PROBE_LAST_INTEGER)
#define PROBE_SIGN(value) _Generic(value, char: '\'', _Bool: '=', default: 0)
#define PROBE_POINTER_OR_NULL(value) __builtin_choose_expr(PROBE_IS(value, PROBE_POINTER), value, (char *)0)

/* A parameter such as `char grid[][11]` points to the first of at least this many rows. */
enum { PROBE_ROWS = 10 };

#define PROBE_VALUE(expression)                                                                    \
    do {                                                                                           \
        __auto_type probe_v = expression;                                                          \
        __auto_type probe_p = PROBE_POINTER_OR_NULL(probe_v);                                      \
        const int probe_whole = sizeof(__typeof__(expression)), probe_part = sizeof *probe_p;      \
        if (PROBE_IS_INTEGER(probe_v))                                                             \
            probe_signed(PROBE_SIGN(probe_v), __builtin_choose_expr(PROBE_IS_INTEGER(probe_v), probe_v, 0)); \
        else if (PROBE_IS(probe_v, PROBE_STRUCT))                                                  \
            probe_bytes((const char *)&probe_v, sizeof probe_v, 1);                                \
        else if (!probe_p)                                                                         \
            probe_text(" ?");                                                                      \
        else if (!__builtin_types_compatible_p(__typeof__(expression), __typeof__(probe_v)))       \
            probe_bytes((const char *)probe_p, probe_whole, probe_whole <= 40 && probe_part > 1);  \
        else if (PROBE_IS(*probe_p, PROBE_POINTER) && probe_part >= PROBE_ROWS)                    \
            probe_bytes((const char *)probe_p, probe_part * PROBE_ROWS, 0);                        \
        else                                                                                       \
            probe_bytes((const char *)probe_p, probe_part, 1);                                     \
    } while (0)
