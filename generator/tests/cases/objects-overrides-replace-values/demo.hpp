#pragma once
#include <memory>
#include <optional>
#include <string>

struct File {
    static inline int alive = 0;
    int size;
    explicit File(int size) : size(size) { alive++; }
    File(const File&) = delete;
    ~File() { alive--; }
};

struct Store {
    virtual ~Store() = default;
    virtual void open(std::unique_ptr<File>* file) = 0;
    virtual void share(std::shared_ptr<File>& file) = 0;
    virtual std::string name(std::optional<std::string>& name) { return name = name.value_or("") + "!", "base"; }
};

// Each starts with a file of that size, or with none.
inline int opened(Store& store, int size) {
    std::unique_ptr<File> file(size ? new File(size) : nullptr);
    try {
        store.open(&file);
    } catch (...) {
        return file ? -file->size : -1000;
    }
    return file ? file->size : 0;
}
inline void open_nothing(Store& store) { store.open(nullptr); }
inline int shared(Store& store, int size) {
    std::shared_ptr<File> file(size ? new File(size) : nullptr);
    store.share(file);
    return file ? file->size : 0;
}
inline std::string named(Store& store) {
    std::optional<std::string> name;
    const std::string by = store.name(name);
    return by + " " + name.value_or("none");
}
