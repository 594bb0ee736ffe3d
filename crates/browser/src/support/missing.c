/* Functions that Linux has and WASI lacks. It compiles as C and as C++, with or without headers before it. */

typedef void (*Handler_)(int);
static Handler_ on_crash_;

/* There is no shell, and `system("pause")` does nothing at a judge either. */
__attribute__((weak)) int system_(const char *command) __asm__("system");
int system_(const char *command) { return (void)command, -1; }

/* Only probes ask to hear of a crash, and they name one function for every signal. */
__attribute__((weak)) Handler_ signal_(int number, Handler_ handler) __asm__("signal");
Handler_ signal_(int number, Handler_ handler) { return (void)number, on_crash_ = handler, (Handler_)0; }

__attribute__((weak)) int raise_(int number) __asm__("raise");
int raise_(int number) { return (void)number, 0; }

/* A trap cannot be caught inside the module, so the sandbox calls this after one. */
__attribute__((export_name("crashed_"))) void crashed_(void) {
    if (on_crash_) on_crash_(0);
}

/* Nothing can be caught, so a throw ends the run. The library words its own throws like this. */
extern int dprintf_(int, const char *, ...) __asm__("dprintf");
__attribute__((weak)) void throw_(void *thrown, void *type, void *destroy) __asm__("__cxa_throw");
void throw_(void *thrown, void *type, void *destroy) {
    (void)thrown, (void)type, (void)destroy;
    dprintf_(2, "an exception was thrown in -fno-exceptions mode\n");
    __builtin_trap();
}

__attribute__((weak)) void *allocate_exception_(__SIZE_TYPE__ size) __asm__("__cxa_allocate_exception");
void *allocate_exception_(__SIZE_TYPE__ size) { return __builtin_malloc(size); }
