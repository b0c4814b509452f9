// C++ streams over Java's. A stream would swallow an exception, so Java throws it when the call returns.
#pragma once

#include <atomic>
#include <istream>
#include <ostream>

#include "callbacks.hpp"

namespace gatun {

class JavaBuffer : public std::streambuf {
    Handle java_;

protected:
    explicit JavaBuffer(word cell) : java_(*payload(cell)) { *payload(cell) = 0; }

    // Returns zero if Java failed.
    word ask(word method, const char* bytes, word first, word second = 0) {
        const word arguments[] = {address(bytes), first, second};
        return upcall(java_.id, method, false, arguments);
    }

    static std::streamsize least(std::streamsize a, std::streamsize b) { return a < b ? a : b; }
};

// Reads through a window, whose unused bytes Java takes back. See dev.gatun.runtime.internal.callbacks.StreamReader.
// The window of a stream that lasts for one call is the get area. One that is kept has an atomic count instead, since
// a call may return on one thread while another reads.
class JavaInput : public JavaBuffer {
    enum Method { Read, Unread, Available };
    struct Cell {
        word handle, counter, buffer, take_back, unused;
    };
    static const std::streamsize window_size = 8192, most_at_once = 65536;
    static const std::int32_t being_filled = -1;

    Cell* lent_ = nullptr;
    std::atomic<std::int32_t>* kept_ = nullptr;
    char window_[window_size];
    char* end_ = window_;

    static word take_back(word, word self, word, word) {
        JavaInput& input = *pointer<JavaInput*>(self);
        const word count = input.unused();
        return input.setg(nullptr, nullptr, nullptr), count;
    }

    std::streamsize unused() const { return kept_ ? kept_->load() : egptr() - gptr(); }

    // Java waits for no more bytes than are wanted.
    bool fill(std::streamsize wanted) {
        if (kept_) kept_->store(being_filled, std::memory_order_release);
        const word size = ask(Read, window_, wanted, window_size);
        end_ = window_ + size;
        kept_ ? kept_->store(static_cast<std::int32_t>(size), std::memory_order_release) : setg(window_, window_, end_);
        return size != 0;
    }

    // Takes up to `most` bytes of the window, and returns how many.
    std::streamsize take(char* to, std::streamsize most) {
        std::int32_t left = static_cast<std::int32_t>(unused());
        while (kept_ && left > 0 && !kept_->compare_exchange_weak(left, static_cast<std::int32_t>(left - least(left, most)))) {
        }
        const std::streamsize count = least(left, most);
        if (count <= 0) return 0;
        std::memcpy(to, end_ - left, static_cast<std::size_t>(count));
        if (!kept_) gbump(static_cast<int>(count));
        return count;
    }

public:
    explicit JavaInput(word block) : JavaBuffer(block) {
        Cell* cell = payload<Cell>(block);
        kept_ = pointer<std::atomic<std::int32_t>*>(cell->counter);
        if (!kept_) lent_ = cell, cell->buffer = address(this), cell->take_back = address(&take_back);
    }
    ~JavaInput() override {
        if (lent_) lent_->unused = unused(), lent_->buffer = 0;
    }

protected:
    int_type underflow() override {
        do {
            const std::streamsize left = unused();
            if (left > 0) return traits_type::to_int_type(end_[-left]);
        } while (fill(1));
        return traits_type::eof();
    }

    int_type uflow() override {
        char one;
        while (!take(&one, 1)) {
            if (!fill(1)) return traits_type::eof();
        }
        return traits_type::to_int_type(one);
    }

    std::streamsize xsgetn(char* to, std::streamsize size) override {
        std::streamsize done = take(to, size);
        while (done < size) {
            const std::streamsize wanted = least(size - done, most_at_once);
            if (wanted < window_size) {
                if (!fill(wanted)) break;
                done += take(to + done, wanted);
            } else {
                // The window no longer holds what precedes the next byte.
                setg(nullptr, nullptr, nullptr);
                const word count = ask(Read, to + done, wanted, wanted);
                if (!count) break;
                done += count;
            }
        }
        return done;
    }

    int_type pbackfail(int_type c) override {
        const word expected = traits_type::eq_int_type(c, traits_type::eof()) ? -1 : c;
        const word last = ask(Unread, nullptr, expected, kept_ ? 0 : take_back(0, address(this), 0, 0));
        return last ? static_cast<int_type>(last - 1) : traits_type::eof();
    }

    std::streamsize showmanyc() override {
        const std::streamsize left = unused();
        return left > 0 ? left : ask(Available, nullptr, 0);
    }
};

// Has no buffer, so that Java has all of the output in order, even while C++ keeps the stream.
class JavaOutput : public JavaBuffer {
    enum Method { Write, Flush };
    static const std::streamsize most_at_once = 8192;

public:
    explicit JavaOutput(word cell) : JavaBuffer(cell) {}

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize size) override {
        std::streamsize done = 0;
        while (done < size) {
            const std::streamsize part = least(size - done, most_at_once);
            if (!ask(Write, bytes + done, part)) break;
            done += part;
        }
        return done;
    }

    int_type overflow(int_type c) override {
        const char one = traits_type::to_char_type(c);
        if (traits_type::eq_int_type(c, traits_type::eof())) return traits_type::not_eof(c);
        return xsputn(&one, 1) ? c : traits_type::eof();
    }

    int sync() override { return ask(Flush, nullptr, 0) ? 0 : -1; }
};

template <class Stream, class Buffer> struct StreamCodec {
    struct Over : Stream {
        Buffer buffer;
        explicit Over(word cell) : Stream(nullptr), buffer(cell) { this->rdbuf(&buffer); }
    };

    static std::unique_ptr<Stream> in(word cell) { return std::unique_ptr<Stream>(new Over(cell)); }
};

template <> struct Codec<std::istream> : StreamCodec<std::istream, JavaInput> {};
template <> struct Codec<std::ostream> : StreamCodec<std::ostream, JavaOutput> {};

template <class Stream> struct StreamPointerCodec {
    struct Pointer {
        std::unique_ptr<Stream> stream;
        operator Stream*() const { return stream.get(); }
    };

    static std::unique_ptr<Pointer> in(word cell) {
        return std::unique_ptr<Pointer>(new Pointer{cell ? Codec<Stream>::in(cell) : nullptr});
    }
};

template <> struct Codec<std::istream*> : StreamPointerCodec<std::istream> {};
template <> struct Codec<std::ostream*> : StreamPointerCodec<std::ostream> {};

}  // namespace gatun
