/* The runtime that Clang's address and bounds checks call, which it lacks for WebAssembly. It words
   its reports as the real one does, and traps. It compiles as C and as C++, and includes no header.

   Each byte of the shadow tells of eight bytes of memory: 0 if all may be used, 1 to 7 if only the
   first few, or else a mark. The compiler writes the marks of the stack itself. */

#define UNCHECKED_ __attribute__((no_sanitize("address", "array-bounds", "return")))
#define DEFINE_(result, name, ...) \
    UNCHECKED_ result name##_(__VA_ARGS__) __asm__(#name); \
    UNCHECKED_ result name##_(__VA_ARGS__)
#define DECLARE_(result, name, ...) extern result name##_(__VA_ARGS__) __asm__(#name)

typedef __SIZE_TYPE__ Size_;
typedef __builtin_va_list List_;

DECLARE_(int, dprintf, int, const char *, ...);
DECLARE_(int, vscanf, const char *, List_);
DECLARE_(void *, __real_malloc, Size_);
DECLARE_(void, __real_free, void *);

enum { HEAP_ = 0xfa, FREED_ = 0xfd, GLOBAL_ = 0xf9, OUT_OF_SCOPE_ = 0xf8 };
/* Freed memory stays marked, and is not used again, until there is this much of it. */
enum { MARGIN_ = 32, ZERO_PAGE_ = 4096, MOST_FREED_ = 128 << 20, MOST_MEMORY_ = 1 << 30 };

unsigned char *shadow_ __asm__("__asan_shadow_memory_dynamic_address");

/* It runs before any other constructor, once for each file. */
DEFINE_(void, __asan_init, void) {
    if (!shadow_) shadow_ = (unsigned char *)(__builtin_wasm_memory_grow(0, MOST_MEMORY_ / 8 >> 16) << 16);
}

UNCHECKED_ static void mark_(Size_ start, Size_ end, int mark) {
    const Size_ first = (start + 7) / 8;
    if (first < end / 8) __builtin_memset(shadow_ + first, mark, end / 8 - first);
}

/* An object, and a margin after it up to `end`. */
UNCHECKED_ static void fence_(Size_ start, Size_ size, Size_ end, int mark) {
    mark_(start, start + size, 0);
    mark_(start + size, end, mark);
    if (size % 8) shadow_[(start + size) / 8] = size % 8;
}

UNCHECKED_ static int is_usable_(Size_ at) { return !shadow_[at / 8] || (int)(at % 8) < (signed char)shadow_[at / 8]; }

UNCHECKED_ static void report_(const char *name, Size_ at) {
    dprintf_(2, "==1==ERROR: AddressSanitizer: %s on address %#lx\n", name, at);
    __builtin_trap();
}

UNCHECKED_ static void report_marked_(Size_ at) {
    const int mark = shadow_[at / 8 + (shadow_[at / 8] < 8)];
    Size_ past = 0, before = 1;
    if (mark == FREED_) report_("heap-use-after-free", at);
    if (mark == OUT_OF_SCOPE_) report_("stack-use-after-scope", at);
    while (!is_usable_(at - past - 1)) past++;
    while (!is_usable_(at + before)) before++;
    dprintf_(2, "==1==ERROR: AddressSanitizer: %s-buffer-overflow on address %#lx\n",
             mark == HEAP_ ? "heap" : mark == GLOBAL_ ? "global" : "stack", at);
    dprintf_(2, "It is located %lu bytes after one object, and is located %lu bytes before another.\n", past, before);
    __builtin_trap();
}

UNCHECKED_ static void check_(Size_ start, Size_ size) {
    const Size_ end = __builtin_wasm_memory_size(0) << 16;
    if (size && (start < ZERO_PAGE_ || start > end || size > end - start)) report_("SEGV", start);
    for (Size_ at = start; at < start + size; at = shadow_[at / 8] ? at + 1 : (at | 7) + 1) {
        if (!is_usable_(at)) report_marked_(at);
    }
}

#define CHECKS_(size) \
    DEFINE_(void, __asan_load##size, Size_ at) { check_(at, size); } \
    DEFINE_(void, __asan_store##size, Size_ at) { check_(at, size); }
CHECKS_(1) CHECKS_(2) CHECKS_(4) CHECKS_(8) CHECKS_(16)
DEFINE_(void, __asan_loadN, Size_ at, Size_ size) { check_(at, size); }
DEFINE_(void, __asan_storeN, Size_ at, Size_ size) { check_(at, size); }

DEFINE_(void *, __asan_memset, void *to, int value, Size_ size) {
    return check_((Size_)to, size), __builtin_memset(to, value, size);
}
DEFINE_(void *, __asan_memmove, void *to, const void *from, Size_ size) {
    return check_((Size_)from, size), check_((Size_)to, size), __builtin_memmove(to, from, size);
}
DEFINE_(void *, __asan_memcpy, void *to, const void *from, Size_ size) { return __asan_memmove_(to, from, size); }

/* The C library is built without checks, and this is where solutions let it overrun an array. */
DEFINE_(int, __wrap_scanf, const char *format, ...) {
    List_ targets;
    __builtin_va_start(targets, format);
    const int count = vscanf_(format, targets);
    __builtin_va_start(targets, format);
    for (int done = 0; *format;) {
        if (*format++ != '%') continue;
        if (*format == '%' || *format == '*') {
            format++;
            continue;
        }
        while (*format >= '0' && *format <= '9') format++;
        const char *target = __builtin_va_arg(targets, char *);
        check_((Size_)target, 1);
        if (done < count && (*format == 's' || *format == '[')) check_((Size_)target, __builtin_strlen(target) + 1);
        done += *format != 'n';
    }
    return count;
}

struct Global_ {
    Size_ start, size, size_with_margin, rest[5];
};
DEFINE_(void, __asan_register_globals, const struct Global_ *all, Size_ count) {
    for (; count--; all++) fence_(all->start, all->size, all->start + all->size_with_margin, GLOBAL_);
}
DEFINE_(void, __asan_unregister_globals, Size_ all, Size_ count) { (void)all, (void)count; }
DEFINE_(void, __asan_handle_no_return, void) {}

/* The size of a block is kept in the margin before it. */
DEFINE_(void *, __wrap_malloc, Size_ size) {
    const Size_ whole = (size + 7) / 8 * 8 + 2 * MARGIN_, start = size < MOST_MEMORY_ ? (Size_)__real_malloc_(whole) : 0;
    if (!start) return 0;
    *(Size_ *)start = size;
    mark_(start, start + MARGIN_, HEAP_);
    fence_(start + MARGIN_, size, start + whole, HEAP_);
    return (void *)(start + MARGIN_);
}
UNCHECKED_ static int is_ours_(void *block) { return block && shadow_[(Size_)block / 8 - 1] == HEAP_; }

DEFINE_(void, __wrap_free, void *block) {
    static Size_ freed;
    if (!is_ours_(block)) return __real_free_(block);
    const Size_ start = (Size_)block - MARGIN_, size = (*(Size_ *)start + 7) / 8 * 8;
    if (size == 0 - (Size_)8) report_("attempting double-free", (Size_)block);
    *(Size_ *)start = 0 - (Size_)8;
    mark_((Size_)block, (Size_)block + size, FREED_);
    if (freed < MOST_FREED_) return (void)(freed += size + 2 * MARGIN_);
    mark_(start, start + size + 2 * MARGIN_, 0);
    __real_free_((void *)start);
}
DEFINE_(void *, __wrap_calloc, Size_ count, Size_ size) {
    void *block = __wrap_malloc_(count * size);
    return block ? __builtin_memset(block, 0, count * size) : block;
}
DECLARE_(void *, __real_realloc, void *, Size_);
DEFINE_(void *, __wrap_realloc, void *old, Size_ size) {
    if (old && !is_ours_(old)) return __real_realloc_(old, size);
    void *block = __wrap_malloc_(size);
    if (!block || !old) return block;
    const Size_ had = *(Size_ *)((Size_)old - MARGIN_);
    __builtin_memcpy(block, old, had < size ? had : size);
    return __wrap_free_(old), block;
}

/* GCC's `deque` soon frees what was popped from its front, where libc++ keeps it. */
DEFINE_(void, __sanitizer_annotate_double_ended_contiguous_container,
        Size_ start, Size_ end, Size_ old_first, Size_ old_last, Size_ first, Size_ last) {
    (void)start, (void)end;
    if (old_first < old_last && old_first < first) mark_(old_first / 8 * 8, first, FREED_);
    if (first < last) mark_(first / 8 * 8, last + 7, 0);
}
DEFINE_(void, __sanitizer_annotate_contiguous_container, Size_ start, Size_ end, Size_ old_last, Size_ last) {
    (void)start, (void)end, (void)old_last, (void)last;
}

struct Place_ {
    const char *file;
    unsigned line, column;
};
DEFINE_(void, __ubsan_handle_missing_return, const struct Place_ *at) {
    dprintf_(2, "%s:%u:%u: runtime error: execution reached the end of a value-returning function without returning a value\n",
             at->file, at->line, at->column);
    __builtin_trap();
}

struct Bounds_ {
    struct Place_ place;
    const struct Type_ {
        unsigned short kind, info;
        char name[1];
    } *array, *index;
};
/* An index that is wider than a pointer is passed by its address. */
DEFINE_(void, __ubsan_handle_out_of_bounds, struct Bounds_ *bounds, Size_ value) {
    struct Place_ *at = &bounds->place;
    const int bits = 1 << (bounds->index->info >> 1), unused = 64 - bits;
    const long long raw = bits > 32 ? *(long long *)value : (long long)value;
    const long long index = bounds->index->info & 1 ? (long long)((unsigned long long)raw << unused) >> unused : raw;
    if (!at->column) return;
    dprintf_(2, "%s:%u:%u: runtime error: index %lld out of bounds for type %s\n", at->file, at->line, at->column, index, bounds->array->name);
    /* Each place is told once, and the run goes on. */
    at->column = 0;
}
