// Times one step of a job, as Job.java does.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>

template <class Step> long long round_of(std::chrono::milliseconds length, Step& step) {
    const auto start = std::chrono::steady_clock::now();
    long long steps = 0;
    std::chrono::nanoseconds elapsed;
    do {
        for (int i = 0; i < 20; i++, steps++) step();
        elapsed = std::chrono::steady_clock::now() - start;
    } while (elapsed < length);
    return elapsed.count() / steps;
}

template <class Step> void run_job(char** arguments, Step step) {
    // Until a process has had a second thread, glibc's malloc and mutexes skip their atomic instructions. A JVM always has.
    if (std::getenv("SECOND_THREAD")) std::thread([] {}).join();

    long long digest = 0;
    for (int i = 0; i < 100; i++) digest = (31 * digest + step()) % 1000000007;
    std::printf("%lld\n", digest);

    // With no compiler to wait for, a few rounds warm it up.
    const int rounds = 12, timed = 9;
    long long times[rounds];
    for (long long& time : times) time = round_of(std::chrono::milliseconds(std::atoi(arguments[1])), step);
    std::sort(times + rounds - timed, times + rounds);
    std::printf("%lld\n", times[rounds - 1 - timed / 2]);
}
