// C++ streams over Java's. A stream would swallow an exception, so Java throws it when the call returns.
#pragma once

#include <istream>
#include <ostream>

#include "callbacks.hpp"

namespace gatun {

class JavaBuffer : public std::streambuf {
    static const std::streamsize chunk = 8192;

    Handle java_;
    char read_ahead_[chunk];

public:
    explicit JavaBuffer(word cell) : java_(*payload(cell)) { *payload(cell) = 0; }

protected:
    word ask(word method, const char* bytes, std::streamsize size) {
        const word arguments[] = {address(bytes), size};
        return upcall(java_.id, method, false, arguments);
    }

    int_type underflow() override {
        const word size = ask(0, read_ahead_, chunk);
        if (size == 0) return traits_type::eof();
        setg(read_ahead_, read_ahead_, read_ahead_ + size);
        return traits_type::to_int_type(*read_ahead_);
    }

    // Output has no buffer, so that Java has all of it even while C++ keeps the stream.
    std::streamsize xsputn(const char* bytes, std::streamsize size) override {
        std::streamsize done = 0;
        while (done < size) {
            const std::streamsize part = size - done < chunk ? size - done : +chunk;
            if (!ask(0, bytes + done, part)) break;
            done += part;
        }
        return done;
    }

    int_type overflow(int_type c) override {
        const char one = traits_type::to_char_type(c);
        if (traits_type::eq_int_type(c, traits_type::eof())) return traits_type::not_eof(c);
        return xsputn(&one, 1) ? c : traits_type::eof();
    }
};

struct JavaOutputBuffer : JavaBuffer {
    using JavaBuffer::JavaBuffer;
    int sync() override { return ask(1, nullptr, 0) ? 0 : -1; }
};

template <class Stream, class Buffer> struct StreamCodec {
    struct Over : Stream {
        Buffer buffer;
        explicit Over(word cell) : Stream(nullptr), buffer(cell) { this->rdbuf(&buffer); }
    };

    static std::unique_ptr<Stream> in(word cell) { return std::unique_ptr<Stream>(new Over(cell)); }
};

template <> struct Codec<std::istream> : StreamCodec<std::istream, JavaBuffer> {};
template <> struct Codec<std::ostream> : StreamCodec<std::ostream, JavaOutputBuffer> {};

}  // namespace gatun
