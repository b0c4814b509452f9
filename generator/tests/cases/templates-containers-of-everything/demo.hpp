#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>

namespace inv {
enum class Grade { Poor, Good };
struct Item {
    explicit Item(int i) : id(i) {}
    bool operator<(const Item& o) const { return id < o.id; }
    int id;
};
struct Frozen { const int id; };
struct Tree {
    int value = 0;
    std::vector<Tree> children;
    std::map<std::string, std::shared_ptr<Tree>> links;
};

inline std::vector<bool> flags() { return {true, false}; }
inline int count_set(const std::vector<bool>& v) { return v.empty() ? 0 : v.front() + v.back(); }
inline std::vector<std::uint8_t> octets() { return {1, 200}; }
inline std::vector<long> offsets() { return {-1, 2}; }
inline std::vector<Grade> grades() { return {Grade::Good, Grade::Poor}; }
inline int best(const std::vector<Grade>& v) { return static_cast<int>(v.back()); }
inline std::vector<Item> items() { return {Item(1), Item(2)}; }
inline int last_id(std::vector<Item> v) { return v.back().id; }
inline std::vector<Frozen> frozen() { return {Frozen{7}}; }
inline std::vector<Item*> pointers() { static Item item(3); return {&item, nullptr}; }
inline std::vector<const char*> words() { return {"to", "be"}; }
inline std::vector<std::shared_ptr<Item>> shared() { return {std::make_shared<Item>(4), nullptr}; }
inline std::vector<std::unique_ptr<Item>> unique() {
    std::vector<std::unique_ptr<Item>> v;
    v.push_back(std::make_unique<Item>(5));
    return v;
}
inline std::vector<std::optional<int>> gaps() { return {1, std::nullopt}; }
inline std::vector<std::vector<int>> rows() { return {{1}, {2, 3}}; }
inline std::vector<std::pair<std::string, Item>> named() { return {{"six", Item(6)}}; }
inline std::vector<std::function<int(int)>> steps() { return {[](int n) { return n + 1; }}; }

inline std::map<std::string, std::vector<int>> groups() { return {{"odd", {1, 3}}}; }
inline std::map<Item, Grade> rated() { return {{Item(1), Grade::Good}}; }
inline std::map<int, Item> by_id() { return {{8, Item(8)}}; }
inline std::map<int, int, std::greater<int>> descending() { return {{1, 10}, {2, 20}}; }
inline std::unordered_set<std::string> tags() { return {"new"}; }
inline std::set<Item> ordered() { return {Item(2), Item(1)}; }
inline std::array<std::string, 2> sides() { return {"left", "right"}; }
inline std::deque<Item> queue() { return {Item(9)}; }
inline std::list<int> chain() { return {4, 5, 6}; }

inline std::pair<Item, std::vector<int>> bundle() { return {Item(1), {2}}; }
inline int pair_sum(const std::pair<int, int>& p) { return p.first + p.second; }
inline std::tuple<Item, std::string, std::optional<double>> record() { return {Item(2), "two", 0.5}; }
inline std::tuple<int&, const Item&> tied() { static int n = 3; static Item item(4); return {n, item}; }
using Value = std::variant<std::monostate, bool, int, std::string, Item, std::vector<int>>;
inline std::size_t which(const Value& v) { return v.index(); }
inline std::variant<int, unsigned> same_in_java() { return 7u; }

inline std::optional<Item> find(int id) { return id ? std::optional<Item>(Item(id)) : std::nullopt; }
inline int id_or(const std::optional<Item>& item, int fallback) { return item ? item->id : fallback; }
inline std::optional<Grade> echo_grade(std::optional<Grade> g) { return g; }
inline std::optional<bool> echo_flag(std::optional<bool> b = std::nullopt) { return b; }
inline std::optional<std::int64_t> echo_long(std::optional<std::int64_t> n) { return n; }
inline std::optional<std::vector<int>> echo_list(std::optional<std::vector<int>> v) { return v; }
inline std::string reset(std::nullopt_t) { return "reset"; }
}  // namespace inv
