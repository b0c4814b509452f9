// Strings, as blocks of bytes.
#pragma once

#include <string>

#include "words.hpp"

namespace gatun {

word text(const char* bytes, std::size_t size);

template <class S> word text(const S& s) { return text(s.data(), s.size()); }
// A long string that nothing else needs is lent to Java, which spares a copy.
word text(std::string&& s);
inline word c_text(const char* s) { return s ? text(s, std::strlen(s)) : 0; }

template <class S> S string(word block) { return S(payload<const char>(block), count(block)); }

// Stores what an override returned by pointer or reference. Each site keeps its latest megabyte of distinct values.
const std::string& intern(word site, std::string value);

inline const char* intern(word site, const char* value) { return value ? intern(site, std::string(value)).c_str() : nullptr; }

// A string that the callee may change. The cell holds its content, and afterwards the new content if that differs.
// Its second word is the string's address, for the other parameters that got the same Java object.
class Editable {
    word cell_;
    std::string copy_;
    std::string* value_ = nullptr;  // Null unless this one made the string.

    std::string* shared() const { return cell_ ? pointer<std::string*>(payload(cell_)[1]) : nullptr; }
    std::string* share(std::string& made) { return payload(cell_)[1] = address(&made), value_ = &made; }

public:
    explicit Editable(word cell) : cell_(cell) {}
    Editable(const Editable&) = delete;
    ~Editable() {
        if (!value_) return;
        word& content = *payload(cell_);
        if (value_->compare(0, value_->size(), payload<char>(content), count(content))) content = text(*value_);
    }
    std::string* get() { return !cell_ || shared() ? shared() : share(copy_ = string<std::string>(*payload(cell_))); }
    std::string* get(const Held& held) {
        return !cell_ || shared() ? shared() : share(held(string<std::string>(*payload(cell_))));
    }
};

// The other way: a block of the content, a function that assigns new content, and the string.
word editable(std::string* value);

}  // namespace gatun
