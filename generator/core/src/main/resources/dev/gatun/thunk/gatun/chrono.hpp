// Durations and time points cross as seconds and nanoseconds, the parts of Java's Duration and Instant.
// What is finer than the target can hold is cut off towards zero, as by duration_cast. What is too large throws.
#pragma once

#include <chrono>
#include <limits>

#include "words.hpp"

namespace gatun {
namespace ticks {

typedef std::uint64_t magnitude;
const magnitude billion = 1000000000;

inline word parts(word whole, word nanos) {
    const word block = address(allocate(2, 2 * sizeof(word)));
    payload(block)[0] = whole;
    payload(block)[1] = nanos;
    return block;
}

[[noreturn]] inline void too_long_for_cpp(word whole) {
    refuse(Fault::Arithmetic, "%lld seconds do not fit the C++ duration", whole);
}

[[noreturn]] inline void too_long_for_java() {
    refuse(Fault::Arithmetic, "the C++ duration does not fit a long of seconds");
}

// A tick lasts num / den seconds. Integers are scaled by their magnitudes and in steps, so that nothing overflows unseen
// and nanoseconds since 1970 stay exact, which they would not in a double.
template <class Count> Count from_parts(word whole, word nanos, magnitude num, magnitude den, std::false_type) {
    const bool negative = whole < 0;
    // Java's nanoseconds count upwards, from a negative second too.
    const magnitude s = negative ? 0 - static_cast<magnitude>(whole) - (nanos != 0) : static_cast<magnitude>(whole);
    const magnitude n = negative && nanos != 0 ? billion - nanos : static_cast<magnitude>(nanos);
    const magnitude rest = (s % num * den + n * (den / billion) + n * (den % billion) / billion) / num;
    const magnitude most = negative ? 0 - static_cast<magnitude>((std::numeric_limits<Count>::min)())
                                    : static_cast<magnitude>((std::numeric_limits<Count>::max)());
    if (rest > most || s / num > (most - rest) / den) too_long_for_cpp(whole);
    const magnitude total = s / num * den + rest;
    return static_cast<Count>(negative ? 0 - total : total);
}

template <class Count> Count from_parts(word whole, word nanos, magnitude num, magnitude den, std::true_type) {
    // The parts are added as integers, which is exact where a long double is only a double, as on Windows and macOS.
    const long double total = (whole * 1e9L + nanos) * den / num / 1e9L;
    const long double most = (std::numeric_limits<Count>::max)();
    if (total > most || total < -most) too_long_for_cpp(whole);
    return static_cast<Count>(total);
}

template <class Count> word to_parts(Count number, magnitude num, magnitude den, std::false_type) {
    const bool negative = number < Count();
    const magnitude total = negative ? 0 - static_cast<magnitude>(number) : static_cast<magnitude>(number);
    const magnitude rest = total % den * num;
    const magnitude most = static_cast<magnitude>(INT64_MAX) + negative;
    if (total / den > (most - rest / den) / num) too_long_for_java();
    const magnitude s = total / den * num + rest / den;
    const magnitude n = den <= billion ? rest % den * billion / den : rest % den / (den / billion);
    return parts(static_cast<word>(negative ? 0 - s : s), static_cast<word>(negative ? 0 - n : n));
}

template <class Count> word to_parts(Count number, magnitude num, magnitude den, std::true_type) {
    const long double total = static_cast<long double>(number) * num / den;
    // Written so that NaN fails too.
    if (!(total > -9.2e18L && total < 9.2e18L)) too_long_for_java();
    const word whole = static_cast<word>(total);
    // Rounded, since 0.3 is a little less than three tenths.
    return parts(whole, static_cast<word>((total - whole) * 1e9L + (total < 0 ? -0.5L : 0.5L)));
}

}  // namespace ticks

template <class Count, class Tick> struct Compound<std::chrono::duration<Count, Tick>> {
    typedef std::chrono::duration<Count, Tick> Duration;

    static Duration join(const word* parts) {
        return Duration(
            ticks::from_parts<Count>(parts[0], parts[1], Tick::num, Tick::den, std::is_floating_point<Count>()));
    }
    static word split(Duration duration) {
        return ticks::to_parts(duration.count(), Tick::num, Tick::den, std::is_floating_point<Count>());
    }
};

template <class Duration> struct Compound<std::chrono::time_point<std::chrono::system_clock, Duration>> {
    typedef std::chrono::time_point<std::chrono::system_clock, Duration> Time;

    static Time join(const word* parts) { return Time(Compound<Duration>::join(parts)); }
    static word split(Time time) { return Compound<Duration>::split(time.time_since_epoch()); }
};

}  // namespace gatun
