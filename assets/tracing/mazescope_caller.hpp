// Calls a C++ function with the arguments on standard input, and prints what it returns.
// It also includes the headers that practice sites include.

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>

using namespace std;

namespace mazescope {

template <class T> void read(int argument, T &value) {
    if constexpr (std::is_arithmetic_v<T>) {
        value = (T)mazescope_value(argument, 0);
    } else {
        value = T{mazescope_value(argument, 0), mazescope_value(argument, 1)};
    }
}

inline void read(int argument, int *&list) { list = mazescope_list(argument); }

template <class T> void read(int argument, T **&rows) {
    rows = (T **)mazescope_rows(argument, sizeof(T));
}

template <class T, size_t WIDTH> void read(int argument, T (*&array)[WIDTH]) {
    array = (T(*)[WIDTH])mazescope_array(argument, sizeof(T), WIDTH);
}

template <class Row> void read_rows(int argument, std::vector<Row> &rows) {
    rows.resize(mazescope_height(argument));
    int width = mazescope_count(argument) / (int)rows.size();
    for (int at = 0; at < mazescope_count(argument); at++) {
        rows[at / width].push_back(mazescope_value(argument, at));
    }
}

template <class T> void read(int argument, std::vector<std::vector<T>> &rows) {
    read_rows(argument, rows);
}

inline void read(int argument, std::vector<std::string> &rows) { read_rows(argument, rows); }

inline void print(bool truth) { mazescope_print_truth(truth); }

inline void print(const std::string &moves) {
    std::printf("\nPath: %s\n", moves.empty() ? "None" : moves.c_str());
}

template <class T> std::enable_if_t<std::is_arithmetic_v<T>> print(T number) {
    mazescope_print_number((double)number);
}

template <class T> void print(const std::vector<T> &path) {
    if (path.empty()) std::printf("\nPath: None\n");
    if constexpr (std::is_same_v<T, std::string>) {
        for (const std::string &moves : path) print(moves);
    } else if (!path.empty()) {
        std::printf("\nPath:");
        for (const T &cell : path) {
            Numbers numbers;
            numbers.add(cell);
            std::printf(" (%d, %d)", numbers.values[0], numbers.values[1]);
        }
        std::printf("\n");
    }
}

template <class Result, class... Parameters, class Function> void call_with(Function function) {
    std::tuple<std::decay_t<Parameters>...> arguments;
    int next = 0;
    std::apply([&](auto &...each) { (mazescope::read(next++, each), ...); }, arguments);
    if constexpr (std::is_void_v<Result>) {
        std::apply(function, arguments);
    } else {
        mazescope::print(std::apply(function, arguments));
    }
}

template <class Result, class... Parameters> void call(Result (*function)(Parameters...)) {
    call_with<Result, Parameters...>(function);
}

template <class Class, class Result, class... Parameters>
void call(Result (Class::*method)(Parameters...)) {
    call_with<Result, Parameters...>([&](auto &...each) { return (new Class()->*method)(each...); });
}

template <class Class, class Result, class... Parameters>
void call(Result (Class::*method)(Parameters...) const) {
    call_with<Result, Parameters...>([&](auto &...each) { return (new Class()->*method)(each...); });
}

}  // namespace mazescope
