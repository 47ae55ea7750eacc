// Logs what a C++ program takes from a standard container, and what it adds to one.

#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace mazescope {

// The first numbers in an entry such as a pair, a tuple or a struct.
struct Numbers {
    enum { MAX = 8 };
    int values[MAX] = {};
    int count = 0;

    template <class T>
    typename std::enable_if<std::is_arithmetic<T>::value>::type add(const T &number) {
        if (count < MAX) values[count++] = number > -1e9 && number < 1e9 ? (int)number : 0;
    }

    // C++ cannot list the fields of a struct, so its bytes are read as numbers.
    template <class T>
    typename std::enable_if<!std::is_arithmetic<T>::value>::type add(const T &object) {
        for (unsigned at = 0; at + sizeof(int) <= sizeof(T) && count < MAX; at += sizeof(int)) {
            __builtin_memcpy(&values[count++], (const char *)&object + at, sizeof(int));
        }
    }

    template <class T> void add(T *const &pointer) {
        if (pointer) add(*pointer);
    }

    template <class A, class B> void add(const std::pair<A, B> &pair) {
        add(pair.first);
        add(pair.second);
    }

    void add(const std::vector<int> &numbers) {
        for (int number : numbers) add(number);
    }

    // An entry that is a whole path stands for its last cell.
    template <class T> void add(const std::vector<T> &path) {
        if (!path.empty()) add(T(path.back()));
    }
};

template <class T> T &&log(const char *site, T &&entry) {
    Numbers numbers;
    numbers.add(entry);
    mazescope_log(site, numbers.values, numbers.count);
    return std::forward<T>(entry);
}

// It stands in for a container in `queue.push({row, column})`.
template <class Container> struct Adder {
    typedef typename Container::value_type Entry;
    const char *site;
    Container &container;

    void push(const Entry &entry) { container.push(mazescope::log(site, entry)); }
    void push_back(const Entry &entry) { container.push_back(mazescope::log(site, entry)); }
    void push_front(const Entry &entry) { container.push_front(mazescope::log(site, entry)); }
    template <class... Parts> void emplace(Parts &&...parts) { push(Entry(parts...)); }
    template <class... Parts> void emplace_back(Parts &&...parts) { push_back(Entry(parts...)); }
};

template <class Container> Adder<Container> adder(const char *site, Container &container) {
    return Adder<Container>{site, container};
}

}  // namespace mazescope
