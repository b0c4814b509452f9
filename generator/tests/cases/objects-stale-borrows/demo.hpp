#pragma once
#include <atomic>
#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

namespace shop {
struct Item {
    explicit Item(int i = 0) : id(i) { ++alive_; }
    Item(const Item& o) : id(o.id) { ++alive_; }
    Item& operator=(const Item&) = default;
    ~Item() { id = -1; --alive_; }
    static int alive() { return alive_; }
    int id;

private:
    static inline std::atomic<int> alive_{0};
};

template <typename T>
struct View {
    View(const T* first, std::size_t count) : first_(first), count_(count) {}
    View(const std::vector<T>& v) : View(v.data(), v.size()) {}
    const T* data() const { return first_; }
    std::size_t size() const { return count_; }
    const T& operator[](std::size_t i) const { return first_[i]; }

private:
    const T* first_;
    std::size_t count_;
};

struct Cart {
    std::vector<Item> items = std::vector<Item>(2, Item(1));
    std::vector<std::vector<Item>> shelves{{Item(2)}};
    std::deque<Item> queue{Item(3)};
    std::shared_ptr<Item> featured = std::make_shared<Item>(4);
    std::optional<Item> gift = Item(5);
    View<int> prices{nullptr, 0};
};
inline int id_of(const Item& item) { return item.id; }
inline const Item& first_of(const std::vector<Item>& items) { return items.front(); }
inline View<int> whole(const std::vector<int>& values) { return values; }
inline std::optional<View<int>> maybe_whole(const std::vector<int>& values) { return View<int>(values); }
inline int consume(std::unique_ptr<Cart> cart) { return static_cast<int>(cart->items.size()); }

struct Label {
    Label(int n) : item(n) {}
    Item item;
};
inline const Item& item_of(const Label& label) { return label.item; }
}  // namespace shop
