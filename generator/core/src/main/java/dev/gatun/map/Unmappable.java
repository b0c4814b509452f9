package dev.gatun.map;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Unbound;

/** Something has no Java form, for a reason that goes into the report. */
final class Unmappable extends Exception {
    private static final long serialVersionUID = 1L;

    final Unbound.Reason reason;
    final String detail;

    Unmappable(Unbound.Reason reason, String detail) {
        super(detail, null, false, false);
        this.reason = reason;
        this.detail = detail;
    }

    Unmappable(CppType type, String problem) {
        this(Unbound.Reason.TYPE, type.display() + " " + problem);
    }
}
