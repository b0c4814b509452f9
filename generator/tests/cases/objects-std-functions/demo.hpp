#pragma once
#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

namespace task {
struct Item {
    explicit Item(int v) : value(v) { ++alive_; }
    Item(const Item& o) : value(o.value) { ++alive_; }
    ~Item() { value = -1; --alive_; }
    static int alive() { return alive_; }
    int value;

private:
    static inline std::atomic<int> alive_{0};
};

using Handler = std::function<int(int)>;

class Loop {
public:
    void set(Handler h) { handler_ = std::move(h); }
    Handler get() const { return handler_; }
    bool has() const { return static_cast<bool>(handler_); }
    int run(int n) { return handler_(n) + item_.value; }
    int run_noexcept(int n) noexcept { return finished = handler_(n) + 50; }
    int run_on_thread(int n) {
        int result = -1;
        std::thread([&] { result = handler_(n); }).join();
        return result;
    }
    void drop_on_thread() { std::thread([h = std::move(handler_)]() mutable { h = nullptr; }).join(); }
    std::string run_catching() {
        try {
            return std::to_string(handler_(0));
        } catch (const std::exception&) {
            return "caught";
        }
    }
    void run_translating() {
        try {
            handler_(0);
        } catch (...) {
            throw std::logic_error("translated");
        }
    }
    static inline int finished = 0;

private:
    Handler handler_;
    Item item_{100};
};

inline int edit(const std::function<void(Item&)>& f) { Item item(1); f(item); return item.value; }
inline void give(std::function<void(Item, std::shared_ptr<Item>, std::unique_ptr<Item>)> f) {
    f(Item(1), std::make_shared<Item>(2), std::make_unique<Item>(3));
}
inline int produce(std::function<Item()> f) { return f().value; }
inline int produce_unique(std::function<std::unique_ptr<Item>()> f) { return f()->value; }
inline std::string rewrite(std::function<std::string(std::string_view, std::string&)> f) {
    std::string note = "note";
    std::string result = f("in", note);
    return result + " " + note;
}
inline int choose(std::function<std::optional<int>(const std::vector<int>&)> f) { return f({1, 2}).value_or(-1); }
inline int count_into(std::function<void(int&)> f) { int n = 1; f(n); return n; }
inline int with_continuation(std::function<int(Handler)> f) { return f([](int n) { return n * 3; }); }
inline int use_after(const Item& item, std::function<void()> f) { f(); return item.value; }
inline Handler holding(int v) { return [item = Item(v)](int n) { if (n < 0) throw std::out_of_range("negative"); return item.value; }; }
}  // namespace task
