#pragma once
#include <atomic>
#include <memory>
#include <string>
#include <thread>
#include <utility>

namespace plug {
struct Message { std::string text; };

class Plugin {
public:
    Plugin() { ++alive_; }
    virtual ~Plugin() { --alive_; }
    static int alive() { return alive_; }

    std::string run(const std::string& input) { return before() + transform(input) + secret(); }
    virtual int priority() const noexcept { return 1; }
    virtual int fixed() const final { return 2; }
    virtual void handle(Message& m) { m.text = "base"; }
    virtual void handle(int* count) { *count = -1; }
    virtual const char* label() const { return "plugin"; }
    virtual const std::string& title() const { return title_; }
    virtual Message reply() const { return {"none"}; }

protected:
    virtual std::string before() const { return "<"; }
    virtual std::string transform(const std::string& input) = 0;

private:
    virtual std::string secret() const { return ">"; }
    std::string title_ = "untitled";
    static inline std::atomic<int> alive_{0};
};

// Still abstract, through a pure method that it inherits.
class Codec : public Plugin {
public:
    explicit Codec(int level = 3) : level_(level) {}
    int priority() const noexcept override { return level_; }

private:
    int level_;
};

class Host {
public:
    void share(std::shared_ptr<Plugin> p) { plugin_ = std::move(p); }
    void own(std::unique_ptr<Plugin> p) { plugin_ = std::move(p); }
    void clear() { plugin_.reset(); }
    std::string run() { return plugin_->run("x"); }
    std::string run_on_thread() {
        std::string result;
        std::thread([&] { result = run(); }).join();
        return result;
    }

private:
    std::shared_ptr<Plugin> plugin_;
};
inline int last_priority = -1;
inline void rank(const Plugin& p) { last_priority = p.priority(); }
inline std::string exercise(Plugin& p) {
    Message m;
    int count = 0;
    p.handle(m);
    p.handle(&count);
    return m.text + " " + std::to_string(count) + " " + p.label() + " " + p.title() + " " + p.reply().text;
}

struct Readable {
    virtual ~Readable() = default;
    virtual int read() = 0;
};
struct Writable {
    virtual ~Writable() = default;
    virtual void write(int v) = 0;
};
struct Pipe : Readable, Writable {};
inline void pump(Readable& from, Writable& to) { to.write(from.read()); }

template <typename T>
class Visitor {
public:
    virtual ~Visitor() = default;
    T accept(T v) { return visit(v); }

private:
    virtual T visit(T v) = 0;
};
inline double walk(Visitor<double>& v) { return v.accept(2); }

struct Factory {
    virtual ~Factory() = default;
    virtual std::unique_ptr<Plugin> create() = 0;
};
inline std::string run_new(Factory& f) { return f.create()->run("y"); }
}  // namespace plug
