#pragma once
#include <atomic>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <thread>

namespace stress {
// Every object has a serial number of its own, so a double free cannot cancel out a leak.
class Token {
public:
    explicit Token(int owner) : owner_(owner) {}
    Token(const Token& other) : owner_(other.owner_) {}
    Token& operator=(const Token&) = delete;
    ~Token() { ++frees_[serial_]; }

    int owner() const { return frees_[serial_] == 0 ? owner_ : -1; }
    static int made() { return made_; }
    static int freed(int times) {
        int count = 0;
        for (int i = 0; i < made_; i++) count += frees_[i] == times;
        return count;
    }

private:
    static inline std::atomic<int> made_{0};
    static inline std::atomic<int> frees_[1 << 20];
    int serial_ = made_++;
    int owner_;
};

struct Holder {
    explicit Holder(int owner) : token(owner) {}
    Token token;
    std::shared_ptr<Token> shared;
};

struct Rule {
    virtual ~Rule() = default;
    virtual int judge(const Token& token) = 0;
};

using Step = std::function<int(const Token&)>;
typedef int (*c_step)(int);

inline void fail(Token token, const std::string& message) {
    throw std::runtime_error(message + " of " + std::to_string(token.owner()));
}
inline int run_step(const Token& token, const Step& step) {
    Token local = token;
    return step(local) + token.owner();
}
inline int run_on_thread(const Token& token, const Step& step) {
    int result = 0;
    std::thread([&] { result = step(token); }).join();
    return result;
}
inline int run_c_step(int owner, c_step step) { return step(Token(owner).owner()); }
inline int run_rule(std::shared_ptr<Rule> rule, Token token) { return rule->judge(token); }
inline int consume(std::unique_ptr<Token> token) { return token->owner(); }
}  // namespace stress
