// Recording any C++ value. Containers are known by what they can do, as no header is included.

#ifndef PROBE_FIELDS
#define PROBE_FIELDS(EACH) EACH(first) EACH(second)
#endif

namespace probe_ {

// Of several overloads, the one with the highest rank that compiles is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
using Any = Rank<6>;
template <bool> struct If {};
template <> struct If<true> { using Holds = void; };
template <class T> struct IsClass { static const bool holds = __is_class(T); };
// Lets `get<0>(tuple)` be parsed, and then found beside the tuple.
template <int> void get();

const int most_depth = 3, most_side = 14;
template <class T> void spell(const T &value, int depth);

template <class T, __SIZE_TYPE__ N> int length(const T (&)[N], Rank<2>) { return N; }
template <class T> auto length(const T &value, Rank<1>) -> decltype(void(value[0]), int(value.size())) {
    return int(value.size());
}
// A parameter such as `char grid[][11]`. Its border tells where it ends.
template <class T, __SIZE_TYPE__ N> int length(T (*const &rows)[N], Rank<0>) { return rows ? (N < 10 ? 2 : 10) : 0; }

template <class T> auto place(const T &row, int from, int to, int letter) -> decltype(+row[0] % 2, 0) {
    int found = -1;
    for (int at = from; at < to && at < length(row, Any()); at++)
        if (row[at] == probe_settings.letters[letter]) found = found == -1 ? at : -2;
    return found;
}

// Only what lies within the border is read, since the rest of an array may hold anything.
template <class T> auto table(const T &rows, Rank<2>) -> decltype(length(rows[0], Any()), +rows[0][0] % 2, true) {
    const int count = length(rows, Any());
    const auto is_border = [&](int row, int column) { return row < count && place(rows[row], column, column + 1, 0) >= 0; };
    const int first = is_border(0, 0) ? 0 : 1;
    int end = first;
    while (end < most_side && is_border(first, end)) end++;
    if (end < first + 3) return false;
    for (int letter = 1; letter <= 2; letter++) {
        int row = -1, column = -1;
        for (int at = first; at < most_side && is_border(at, first); at++) {
            const int found = place(rows[at], first, end, letter);
            if (found == -1) continue;
            column = row == -1 ? found : -2;
            row = column == -2 ? -2 : at;
        }
        probe_text(letter == 1 ? " @0" : " @2"), probe_number(row);
        probe_text(letter == 1 ? " @1" : " @3"), probe_number(column);
    }
    return true;
}
template <class T> auto table(const T &text, Rank<1>) -> decltype(+text[0] % 2, true) {
    const int count = length(text, Any());
    if (count < 15 || place(text, 0, 1, 0) != 0) return false;
    probe_text(" @a"), probe_number(place(text, 0, count, 1));
    probe_text(" @b"), probe_number(place(text, 0, count, 2));
    return true;
}
template <class T> bool table(const T &, Rank<0>) { return false; }

template <class T> auto is_nested(const T &value, Rank<1>) -> decltype(length(value[0], Any()), true) { return true; }
template <class T> bool is_nested(const T &, Rank<0>) { return false; }

#define PROBE_FIELD(name)                                                                                          \
    template <class T> auto field_##name(const T &value, int depth, Rank<1>) -> decltype(void((value.name, 0))) { \
        probe_text(" ." #name), spell(value.name, depth + 1);                                                      \
    }                                                                                                              \
    template <class T> void field_##name(const T &, int, Rank<0>) {}
PROBE_FIELDS(PROBE_FIELD)

template <int N, class T> void parts(const T &, int, Rank<0>) {}
template <int N, template <class...> class Tuple, class... Parts>
auto parts(const Tuple<Parts...> &tuple, int depth, Rank<1>) -> typename If<(N < sizeof...(Parts) && N < 10)>::Holds {
    const char label[] = {' ', '<', '0' + N, '>', 0};
    probe_text(label), spell(get<N>(tuple), depth + 1);
    parts<N + 1>(tuple, depth, Any());
}

template <class T> auto members(const T &value, int depth, Rank<4>) -> decltype(void(length(value, Any()))) {
    if (table(value, Any())) return;
    const int count = length(value, Any());
    probe_text(" #"), probe_number(count);
    if (count > PROBE_MOST_ELEMENTS || (count > 4 && is_nested(value, Any()))) return;
    for (int at = 0; at < count; at++) spell(value[at], depth + 1);
}
// A pointer is followed only where it is recorded by itself. Inside a value it may be anything.
template <class T> auto members(T *const &pointer, int depth, Rank<3>) -> typename If<IsClass<T>::holds>::Holds {
    if (pointer && depth == 0) spell(*pointer, 0);
}
template <class T> auto members(T *const &pointer, int depth, Rank<3>) -> typename If<sizeof(T) == sizeof(+*pointer % 2)>::Holds {
    for (int at = 0; pointer && depth == 0 && at < 2; at++) probe_text(at ? " ~1" : " ~0"), probe_number(pointer[at]);
}
template <class T> void fields(const T &value, int depth) {
#define PROBE_CALL(name) field_##name(value, depth, Any());
    PROBE_FIELDS(PROBE_CALL)
}
template <class T> auto members(const T &pair, int depth, Rank<2>) -> decltype(void(pair.second)) { fields(pair, depth); }
template <template <class...> class Tuple, class... Parts>
auto members(const Tuple<Parts...> &tuple, int depth, Rank<1>) -> decltype(void(get<0>(tuple))) {
    parts<0>(tuple, depth, Any());
}
template <class T> void members(const T &value, int depth, Rank<0>) { fields(value, depth); }

template <class T> char sign(const T &) { return 0; }
inline char sign(char) { return '\''; }
inline char sign(bool) { return '='; }

template <class T> auto whole(const T &number, int, Rank<1>) -> decltype(void(+number % 2)) { probe_signed(sign(number), +number); }
template <class T> void whole(const T &value, int depth, Rank<0>) {
    probe_text(" (");
    if (depth < most_depth) members(value, depth, Any());
    probe_text(" )");
}

template <class T> void spell(const T &value, int depth) { whole(value, depth, Any()); }
template <class T> void record(const T &value) { spell(value, 0); }

}  // namespace probe_
