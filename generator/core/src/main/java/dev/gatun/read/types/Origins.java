package dev.gatun.read.types;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.Location;
import dev.gatun.cpp.Origin;

/** Reads where a declaration stands. */
public final class Origins {
    private Origins() {}

    public static Origin of(Cursor cursor) {
        Location location = cursor.location();
        return new Origin(
                location.file(),
                location.line(),
                cursor.comment(),
                cursor.availability() == Cursor.Availability.DEPRECATED);
    }
}
