#pragma once
#include <atomic>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <utility>

namespace app {
struct Counted {
    Counted() { ++alive_; }
    Counted(const Counted&) { ++alive_; }
    virtual ~Counted() { --alive_; }
    static int alive() { return alive_; }

private:
    static inline std::atomic<int> alive_{0};
};

struct Session : Counted, std::enable_shared_from_this<Session> {
    std::shared_ptr<Session> share() { return shared_from_this(); }
    int id = 1;
};
struct SecureSession : Session {};
inline Session session_by_value() { return {}; }

struct Padding { virtual ~Padding() = default; std::int64_t unused = 0; };
struct Job : Counted { int cost = 5; };
struct BigJob : Job {};
inline Job job_by_value() { return {}; }
inline std::shared_ptr<const Job> frozen_job() { return std::make_shared<Job>(); }
inline std::unique_ptr<Job> unique_job() { return std::make_unique<BigJob>(); }
inline std::shared_ptr<Job> pooled_job(int* returns) {
    return std::shared_ptr<Job>(new Job, [returns](Job* job) { ++*returns; delete job; });
}

class Queue {
public:
    void share(std::shared_ptr<Job> job) { shared = std::move(job); }
    void take(std::unique_ptr<Job> job) { owned = std::move(job); }
    void take_moved(std::unique_ptr<Job>&& job) { owned = std::move(job); }
    void take_or_throw(std::unique_ptr<Job>) { throw std::runtime_error("full"); }
    void take_two(std::unique_ptr<Job>, std::unique_ptr<Job>) {}
    void take_for(std::unique_ptr<Job>, const Session&) {}
    int inspect(const std::unique_ptr<Job>& job) const { return job->cost; }
    const std::unique_ptr<Job>& peek() const { return owned; }
    long users() const { return shared.use_count(); }
    void watch(const std::shared_ptr<Job>& job) { watched_ = job; }
    bool expired() const { return watched_.expired(); }

    std::shared_ptr<Job> shared;
    std::unique_ptr<Job> owned;

private:
    std::weak_ptr<Job> watched_;
};
}  // namespace app
