#pragma once
#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct Part {
    static inline std::atomic<int> n{0};
    explicit Part(int id) : id(id) { ++n; }
    Part(const Part&) = delete;
    ~Part() { id = -1, --n; }
    static int alive() { return n; }
    int id;
};

// It has a destructor, and points to a part that it does not own.
class Tag {
    const Part* part_;

public:
    static inline std::atomic<int> n{0};
    explicit Tag(const Part* part) : part_(part) { ++n; }
    Tag(const Tag& other) : part_(other.part_) { ++n; }
    Tag& operator=(const Tag&) = default;
    ~Tag() { --n; }
    static int alive() { return n; }
    Tag next() const { return *this; }
    int id() const { return part_->id; }
};

inline std::optional<Tag> maybe_tag(const Part& part) { return Tag(&part); }
inline std::shared_ptr<Tag> shared_tag(const Part* part) { return std::make_shared<Tag>(part); }

// Its inside is hidden.
struct Reader {
    virtual ~Reader() = default;
    virtual int read() const = 0;
};
inline std::unique_ptr<Reader> open(const Part& part) {
    struct Reading : Reader {
        const Part* part;
        int read() const override { return part->id; }
    };
    auto reader = std::make_unique<Reading>();
    reader->part = &part;
    return reader;
}

class Shelf {
    Part* top_ = nullptr;
    std::vector<Part*> all_;
    std::vector<Tag> tags_;
    const char* name_ = "";
    int sum_ = 0;

public:
    Shelf& top(Part* part) {
        top_ = part;
        return *this;
    }
    void add(Part* part) { all_.push_back(part); }
    void weigh(Part* part) { sum_ += part->id; }
    void file(const Tag& tag) { tags_.push_back(tag); }
    void name(const std::string& name) { name_ = name.c_str(); }
    // A flag says that this one keeps nothing, and that the next takes its argument over.
    void peek(Part* part) { sum_ += part == top_; }
    void burn(Part* part) { delete part; }
    std::string list() const {
        return std::string(name_) + " " + std::to_string(top_->id) + " " + std::to_string(all_[0]->id) + " " + std::to_string(tags_[0].id());
    }
};
