package dev.gatun.map.callables;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Unbound;

/** Something has no Java form, for a reason that goes into the report. */
public final class Unmappable extends Exception {
    private static final long serialVersionUID = 1L;

    private final Unbound.Reason reason;
    private final String detail;

    public Unmappable(Unbound.Reason reason, String detail) {
        super(detail, null, false, false);
        this.reason = reason;
        this.detail = detail;
    }

    public Unmappable(CppType type, String problem) {
        this(Unbound.Reason.TYPE, type.display() + " " + problem);
    }

    public Unbound.Reason reason() {
        return reason;
    }

    public String detail() {
        return detail;
    }
}
