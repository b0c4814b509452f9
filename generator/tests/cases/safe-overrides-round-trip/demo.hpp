#pragma once
#include <atomic>
#include <functional>
#include <memory>

struct Badge { int number = 4; };
struct Clerk : Badge {
    Clerk() { ++n; }
    virtual ~Clerk() { --n; }
    virtual int grade() const = 0;
    static int alive() { return n; }
private:
    static inline std::atomic<int> n{0};
};
struct Agent : Clerk, std::enable_shared_from_this<Agent> {
    void start() { running = shared_from_this(); }
    static int poll() { return running->grade(); }
    static void stop() { running.reset(); }
private:
    static inline std::shared_ptr<Agent> running;
};
struct Label {
    explicit Label(const char* text) : text(text) {}
    ~Label() {}
    const char* text;
};

class Slots {
    static inline std::unique_ptr<Clerk> own;
    static inline std::shared_ptr<Clerk> shared;
    static inline std::weak_ptr<Clerk> weak;
    static inline std::weak_ptr<Label> label;

public:
    static void give(std::unique_ptr<Clerk> c) { own = std::move(c); }
    static std::unique_ptr<Clerk> take() { return std::move(own); }
    static Clerk* release() { return own.release(); }
    static Clerk& peek() { return *own; }
    static Badge* badge() { return own.get(); }
    static void visit(const std::function<void(Clerk&)>& f) { f(*own); }
    static std::unique_ptr<Clerk> echo(std::unique_ptr<Clerk> c) { return c; }
    static std::shared_ptr<Clerk> to_shared(std::unique_ptr<Clerk> c) { return c; }
    static void share(std::shared_ptr<Clerk> c) { shared = c; }
    static std::shared_ptr<Clerk> unshare() { return std::move(shared); }
    static void watch(std::shared_ptr<Clerk> c) { weak = c; }
    static int watched() { auto c = weak.lock(); return c ? c->grade() : 0; }
    static void unwatch() { weak.reset(); }
    static void watch_label(std::shared_ptr<Label> l) { label = l; }
    static bool has_label() { return !label.expired(); }
};

struct Event { Badge badge; };
inline void fire(const std::function<void(Event*, int*)>& f) { Event e; int count = 1; f(&e, &count); }
