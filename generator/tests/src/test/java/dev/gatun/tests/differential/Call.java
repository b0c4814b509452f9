package dev.gatun.tests.differential;

import java.util.List;
import java.util.stream.Stream;

/** A Java statement, and the C++ expressions that it stands for. It is right if it does what any valid one does. */
record Call(OverloadSet set, String java, List<String> cpp) {
    /** Returns those that a program would be written with. A const object only adds to what a valid call may mean. */
    Stream<String> onPlainObjects() {
        return cpp.stream().filter(expression -> !expression.startsWith("static_cast<const "));
    }
}
