/* Runs each variant of a program on each input, in a fork that goes on into main, and says how it
   ended. Windows and WASI have no fork, so there one run is asked for, and this process makes it.
   It follows probes.h. */
#include <stdio.h>
#include <stdlib.h>

#if !defined _WIN32 && !defined __wasi__
/* Their headers would also declare names that programs use, such as `link` and `wait`. */
#define QUOTED_(text_) #text_
#define SYMBOL_(prefix_, name_) __asm__(QUOTED_(prefix_) name_)
extern int fork_(void) SYMBOL_(__USER_LABEL_PREFIX__, "fork");
extern int waitpid_(int, int *, int) SYMBOL_(__USER_LABEL_PREFIX__, "waitpid");
extern int setitimer_(int, const long *, void *) SYMBOL_(__USER_LABEL_PREFIX__, "setitimer");
enum { CPU_TIMER_ = 2, CPU_TIMER_SIGNAL_ = 27 };
#endif

#ifndef READS_FILES_
#define READS_FILES_ 0
#endif

static long long steps_, most_steps_, spins_, last_site_, passes_;
static char request_[1 << 18], on_[1 << 14];

static void step_(int site_) {
    spins_ = site_ == last_site_ ? spins_ + 1 : 0;
    last_site_ = site_;
    if (spins_ > 200000) probe_stopped(), _Exit(97);
    if (++steps_ > most_steps_ || (steps_ % 4096 == 0 && ftell(stdout) > 2 << 20)) probe_stopped(), _Exit(spins_ > 2000 ? 97 : 98);
}

static int flip_(int pass_, int holds_) { return ++passes_ == pass_ ? !holds_ : holds_; }

__attribute__((destructor)) static void tell_steps_(void) { fprintf(stderr, "\nsteps_ %lld", steps_); }

static void save_(const char *name_, const char *start_, const char *end_) {
    FILE *file_ = (remove(name_), fopen(name_, "wb"));
    if (!file_) _Exit(96);
    fwrite(start_, 1, (size_t)(end_ - start_), file_);
    fclose(file_);
}

/* Under each name that the run's folder has the input by. A whole name here would be redirected. */
static void save_as_files_(const char *start_, const char *end_) {
    char name_[32];
    FILE *file_;
    snprintf(name_, sizeof name_, "input.%s", "txt");
    for (int copy_ = 1; (file_ = fopen(name_, "rb")); copy_++) {
        fclose(file_);
        save_(name_, start_, end_);
        snprintf(name_, sizeof name_, "input-%d.%s", copy_, "txt");
    }
}

#if !defined _WIN32 && !defined __wasi__
/* The last bytes that a file has gained, as one line. Files only grow, as emptying one is slow. */
static char *gained_(FILE *file_, char *text_) {
    long start_ = ftell(file_);
    size_t length_;
    fseek(file_, 0, SEEK_END);
    fseek(file_, ftell(file_) - start_ > 60 ? ftell(file_) - 60 : start_, SEEK_SET);
    length_ = fread(text_, 1, 60, file_);
    for (text_[length_] = 0; length_--;) {
        unsigned char byte_ = (unsigned char)text_[length_];
        text_[length_] = byte_ == 0 || byte_ > '~' ? '?' : byte_ < ' ' ? ' ' : (char)byte_;
    }
    return text_;
}

/* Makes one run. It returns in the fork with 1, and here with 0 when the run has been reported. */
static int forked_(int *overruns_) {
    static FILE *printed_, *errors_;
    char output_[61], steps_text_[61], *number_;
    int status_ = 98 << 8, child_;
    if (!printed_ || ftell(printed_) > 1 << 20) {
        printed_ = fopen("printed_", "w+"), errors_ = fopen("errors_", "w+");
        if (!printed_ || !errors_) _Exit(96);
        /* A fork that ends would move a buffered file's position. */
        setbuf(printed_, NULL), setbuf(errors_, NULL);
    }
    fflush(stdout);
    if (*overruns_ < 2 && (child_ = fork_()) == 0) {
        /* For a loop inside the library, which counts no steps. */
        const long microseconds_ = 100000 + (long)(most_steps_ / 8), timer_[] = {0, 0, microseconds_ / 1000000, microseconds_ % 1000000};
        setitimer_(CPU_TIMER_, timer_, NULL);
        if (!freopen("printed_", "a", stdout) || !freopen("errors_", "a", stderr)) _Exit(96);
        return 1;
    }
    if (*overruns_ < 2 && (child_ < 0 || waitpid_(child_, &status_, 0) < 0)) _Exit(96);
    if ((status_ & 127) == CPU_TIMER_SIGNAL_) status_ = 98 << 8;
    probe_end_run();
    *overruns_ += status_ == 98 << 8 && !probe_settings.sites;
    for (number_ = gained_(errors_, steps_text_); *number_;) number_++;
    while (number_ > steps_text_ && number_[-1] != ' ') number_--;
    printf("%s %lld %s\n", !status_ ? "finished" : status_ == 97 << 8 ? "endless" : status_ == 98 << 8 ? "overran" : "crashed",
           status_ ? 0 : atoll(number_), gained_(printed_, output_));
    return 0;
}
#else
static int forked_(int *overruns_) { return 1; }
#endif

static int chosen_(void) {
    char *inputs_end_ = request_, *record_, *start_, *end_, name_[32];
    if (!fread(request_, 1, sizeof request_ - 1, stdin)) _Exit(96);
    while (*inputs_end_ != '\036') inputs_end_++;
    for (record_ = inputs_end_; *record_ == '\036';) {
        int number_, overruns_ = 0, is_first_ = record_ == inputs_end_;
        most_steps_ = strtoll(record_ + 1, &record_, 10);
        number_ = (int)strtol(record_ + 1, &record_, 10);
        for (unsigned at_ = 0; at_ < sizeof on_; at_++) on_[at_] = 0;
        while (*record_ == ' ') {
            const long which_ = strtol(record_, &record_, 10);
            if (which_ < 0) probe_events[~which_] = probe_settings.events;
            else on_[which_] = 1;
        }
        for (start_ = request_; start_ < inputs_end_; start_ = end_ + 1) {
            for (end_ = start_; *end_ != '\036' && *end_ != '\037';) end_++;
            snprintf(name_, sizeof name_, "given_%ld", (long)(start_ - request_));
            if (is_first_) save_(name_, start_, end_);
            if (READS_FILES_) save_as_files_(start_, end_);
            if (forked_(&overruns_)) {
                if (!freopen(name_, "r", stdin)) _Exit(96);
                return number_;
            }
        }
    }
    fflush(stdout);
    _Exit(0);
}

#ifdef __cplusplus
static int variant_ = chosen_();
#else
static int variant_;
__attribute__((constructor)) static void choose_(void) { variant_ = chosen_(); }
#endif
