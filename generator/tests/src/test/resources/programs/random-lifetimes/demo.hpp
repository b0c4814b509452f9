#pragma once
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

// Every object signs in here, so a stale pointer or a second destruction is counted without being followed.
namespace detail {
struct Ledger {
    std::mutex lock;
    std::unordered_map<const void*, long> serials;
    long next = 0, stale = 0, twice = 0;
};
inline Ledger& ledger() {
    static Ledger* only = new Ledger;
    return *only;
}

struct Life {
    Life() {
        std::lock_guard guard(ledger().lock);
        ledger().serials[this] = serial = ++ledger().next;
    }
    Life(const Life&) : Life() {}
    Life& operator=(const Life&) { return *this; }
    ~Life() {
        std::lock_guard guard(ledger().lock);
        if (!ledger().serials.erase(this)) ++ledger().twice;
    }
    long serial;
};

// The serial tells an object from a later one at the same address.
inline bool lives(const Life* life, long serial = 0) {
    std::lock_guard guard(ledger().lock);
    auto found = ledger().serials.find(life);
    bool ok = found != ledger().serials.end() && (serial == 0 || found->second == serial);
    ledger().stale += !ok;
    return ok;
}
}  // namespace detail

inline long alive() {
    std::lock_guard guard(detail::ledger().lock);
    return detail::ledger().serials.size();
}
inline long stale_uses() { return detail::ledger().stale; }
inline long double_frees() { return detail::ledger().twice; }

class Statement;
class Cursor;

class Db {
    detail::Life life;
    int id_;
    std::vector<unsigned char> bytes_;

public:
    explicit Db(int id) : id_(id), bytes_(64, id % 100) {}
    Db(const Db&) = delete;
    int id() const { return detail::lives(&life) ? id_ : -1; }
    unsigned char* bytes() { return bytes_.data(); }
    Statement prepare();
    std::unique_ptr<Statement> prepare_unique();
    std::shared_ptr<Statement> prepare_shared();
    std::optional<Statement> prepare_optional();
    std::vector<Statement> prepare_all();
    std::function<int()> reader() {
        return [this] { return id(); };
    }
};

class Statement {
    detail::Life life;
    Db* db_;

public:
    explicit Statement(Db* db) : db_(db) {}
    Statement(const Statement&) = default;
    Statement& operator=(const Statement&) = default;
    ~Statement() { db_->id(); }
    int step() const { return detail::lives(&life) ? db_->id() : -1; }
    Statement next() const { return *this; }
};

inline Statement Db::prepare() { return Statement(this); }
inline std::unique_ptr<Statement> Db::prepare_unique() { return std::make_unique<Statement>(this); }
inline std::shared_ptr<Statement> Db::prepare_shared() { return std::make_shared<Statement>(this); }
inline std::optional<Statement> Db::prepare_optional() { return Statement(this); }
inline std::vector<Statement> Db::prepare_all() { return {Statement(this)}; }

// It only counts its state.
class Handle {
    struct State {
        detail::Life life;
        int value;
    };
    std::shared_ptr<State> state;

public:
    explicit Handle(int value) : state(std::make_shared<State>()) { state->value = value; }
    int value() const { return detail::lives(&state->life) ? state->value : -1; }
    Handle plus(int more) const { return Handle(value() + more); }
};

class Shelf {
    std::vector<Handle> handles;

public:
    Handle& add(Handle handle) { return handles.emplace_back(std::move(handle)); }
};

class Listener {
    detail::Life life;

public:
    virtual ~Listener() = default;
    virtual int on() { return 0; }
    friend class Source;
};

class Source {
    detail::Life life;
    Listener* listener_ = nullptr;
    std::shared_ptr<Listener> shared_;
    std::unique_ptr<Listener> own_;
    std::vector<Db*> watched_;
    const char* name_ = "";

public:
    Db* primary = nullptr;
    std::vector<Db*> replicas;

    Source() = default;
    Source(const Source&) = delete;
    ~Source() { databases(); }
    void listen(Listener* listener) { listener_ = listener; }
    void share(std::shared_ptr<Listener> listener) { shared_ = listener; }
    void give(std::unique_ptr<Listener> listener) { own_ = std::move(listener); }
    void watch(Db* db) { watched_.push_back(db); }
    void rename(const char* name) { name_ = name; }
    std::string name() const { return name_; }
    Listener* listener() { return listener_; }
    int fire() { return call(listener_) + call(shared_.get()) + call(own_.get()); }
    int databases() const {
        int sum = primary ? primary->id() : 0;
        for (Db* db : watched_) sum += db->id();
        for (Db* db : replicas) sum += db->id();
        return sum;
    }

private:
    static int call(Listener* listener) { return listener && detail::lives(&listener->life) ? listener->on() : 0; }
};

class Widget {
    detail::Life life;
    int id_;
    std::vector<Widget*> children;

public:
    explicit Widget(int id, Widget* parent = nullptr) : id_(id) {
        if (parent) parent->children.push_back(this);
    }
    Widget(const Widget&) = delete;
    virtual ~Widget() {
        for (Widget* child : children) {
            if (detail::lives(&child->life)) delete child;
        }
    }
    void add_child(Widget* child) { children.push_back(child); }
    int total() const {
        int sum = detail::lives(&life) ? id_ : -1;
        for (Widget* child : children) sum += detail::lives(&child->life) ? child->total() : -1;
        return sum;
    }
};

// These form chains and cycles.
class Ring {
    detail::Life life;
    int id_;
    Ring* next_ = nullptr;
    long next_serial = 0;

public:
    explicit Ring(int id) : id_(id) {}
    Ring(const Ring&) = delete;
    void link(Ring* next) {
        next_ = next;
        next_serial = next->life.serial;
    }
    int next_id() const { return !next_ ? 0 : detail::lives(&next_->life, next_serial) ? next_->id_ : -1; }
};

class Grid {
    const int* cells_;
    int count_;

public:
    Grid(const int* cells, int count) : cells_(cells), count_(count) {}
    ~Grid() {}
    Grid reshape() const { return Grid(cells_, count_); }
    int last() const { return cells_[count_ - 1]; }
};

struct Item {
    explicit Item(int id) : id_(id) {}
    int id() const { return detail::lives(&life) ? id_ : -1; }

private:
    detail::Life life;
    int id_;
};

struct Box {
    std::unique_ptr<Item> item;
};

inline void visit(int id, const std::function<void(Item&)>& visitor) {
    Item on_stack(id);
    visitor(on_stack);
}
