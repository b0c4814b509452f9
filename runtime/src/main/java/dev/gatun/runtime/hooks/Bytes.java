package dev.gatun.runtime.hooks;

/** The content of a string that lies in C++. */
public interface Bytes {
    byte[] get();

    void set(byte[] content);
}
