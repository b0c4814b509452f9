package dev.gatun.map;

import dev.gatun.cpp.Unbound;
import dev.gatun.model.Omission;
import java.util.List;
import java.util.regex.Pattern;

/** What {@code NAME.api} keeps of the unbound report: only what reads the same in any folder, with any compiler. */
final class Omissions {
    /** How clang places what has no name: {@code (lambda at /usr/include/a.h:1:2)}. */
    private static final Pattern PLACE =
            Pattern.compile("(\\((?:unnamed|anonymous|lambda)[a-z ]*?) at .*?:\\d+:\\d+\\)");

    private Omissions() {}

    static List<Omission> of(List<Unbound> unbound) {
        return unbound.stream()
                // Java has the signature of such an overload, so nothing can be lost to it.
                .filter(each -> each.reason() != Unbound.Reason.TWIN)
                .filter(each -> each.reason() != Unbound.Reason.PRESET)
                .map(each -> new Omission(tidy(each.cppName()), tidy(reason(each))))
                .toList();
    }

    private static String reason(Unbound unbound) {
        String detail = switch (unbound.reason()) {
            // A compiler's message may follow a colon.
            case SKIPPED, TYPE, NO_JAVA_FORM, LIMIT -> unbound.detail().split(": ", 2)[0];
            default -> "";
        };
        return unbound.reason().label() + (detail.isEmpty() ? "" : ": " + detail);
    }

    private static String tidy(String text) {
        return PLACE.matcher(text).replaceAll("$1)").replaceAll("\\s+", " ");
    }
}
