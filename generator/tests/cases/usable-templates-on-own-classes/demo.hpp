#pragma once
#include <chrono>
#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace canal {

// A template that asks for members is bound for the classes that have them.
struct Lock {
    int lift() const { return 9; }
};
struct Flight : Lock {
    int lift() const { return 26; }
};
template <class T> int twice(const T& thing) { return 2 * thing.lift(); }

// One that only passes its argument on goes by its parameter's name.
struct RouteGraph {
    int nodes = 3;
};
namespace detail {
template <class G> struct Counter {
    static int count(const G& g) { return g.nodes; }
};
}
template <class Graph> int count_nodes(const Graph& graph) { return detail::Counter<Graph>::count(graph); }
template <class t_graph, class t_text> std::string label(t_graph& graph, const t_text& text) {
    return text + std::to_string(count_nodes(graph));
}

// Numbers and strings are guessed beside an instance of the library's own template.
template <class Tag> struct Table {
    std::map<std::string, std::string> cells{{"year", "1914"}};
};
using Settings = Table<Lock>;
template <class T, class Tag> T find(const Table<Tag>& table, const std::string& key) {
    T value{};
    std::istringstream(table.cells.at(key)) >> value;
    return value;
}
template <class Tag, class T> T find_or(const Table<Tag>& table, const std::string& key, const T& otherwise) {
    return table.cells.count(key) ? find<T>(table, key) : otherwise;
}

// Nothing names an instance of this.
template <class T> class Option {
    T value;

public:
    explicit Option(const T& initial) : value(initial) {}
    void parse(const std::string& text) { std::istringstream(text) >> value; }
    void reset() { value = T(); }
    const T& get() const { return value; }
};

// A printer for any kind of character is the toString.
struct Transit {
    std::chrono::hours time;
};
using Hours = std::chrono::hours;
template <class C, class T> std::basic_ostream<C, T>& operator<<(std::basic_ostream<C, T>& out, const Transit& transit) {
    return out << transit.time.count() << " hours";
}

// An alias is repeated outside the inner namespace.
namespace inner {
template <int N> struct Period {
    int days() const { return N; }
};
using week = Period<7>;
}
using week = inner::week;

// A macro needs the namespace that programs use.
enum Side { PACIFIC, ATLANTIC };
struct Verdict {
    explicit Verdict(int code) : code(code) {}
    int code;
};
#define CLEARED (Verdict(7))
#define LAST_SIDE (ATLANTIC + 0)

}

#include <memory>

// A pointer of the library's own converts to the one for a base.
template <class T> struct Ref {
    explicit Ref(T* object) : shared(object) {}
    template <class U, class... Unused> Ref(const Ref<U>& other, Unused...) : shared(other.shared) {}
    T* operator->() const { return shared.get(); }
    std::shared_ptr<T> shared;
};
inline Ref<canal::Flight> flight() { return Ref<canal::Flight>(new canal::Flight); }
inline int lift_of(const Ref<canal::Lock>& lock) { return lock->lift(); }
inline long owners_of(Ref<const canal::Flight> flight) { return flight.shared.use_count(); }
