#pragma once
#include <map>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

struct Option {
    virtual ~Option() = default;
    virtual int width() const = 0;
};
template <class T> struct Typed : Option {
    int width() const override { return sizeof(T); }
};
template <class T> std::shared_ptr<Option> option() { return std::make_shared<Typed<T>>(); }

template <class T> double widest(const std::vector<T>& samples) { return sizeof(T) * samples.back(); }

class Settings {
    std::map<std::string, std::string> texts;

public:
    template <class K, class V> std::pair<int, bool> assign(K&& key, V&& value) {
        std::ostringstream out;
        out << value;
        bool added = texts.insert_or_assign(key, out.str()).second;
        return {int(texts.size()), added};
    }
    template <class T> bool readKey(const std::string& name, T& value) const {
        std::istringstream in(texts.at(name));
        return bool(in >> value);
    }
    template <class T> std::optional<T> value(const std::string& name) const {
        T read{};
        return readKey(name, read) ? std::optional<T>(read) : std::nullopt;
    }
    template <class T> bool is(const std::string& name) const { return value<T>(name).has_value(); }
};
