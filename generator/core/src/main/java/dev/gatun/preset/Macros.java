package dev.gatun.preset;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The macros that a preset defines, by {@code @Platform(define)} or by deciding a condition with {@code Info.define}. */
final class Macros {
    private static final Pattern DEFINITION =
            Pattern.compile("(?<name>\\w+)(?<parameters>\\([^)]*\\))?(?:[\\s=]+(?<value>.*))?");
    private static final Pattern ONE_MACRO =
            Pattern.compile("(?<not>!\\s*)?(?:defined\\s*\\(\\s*|defined\\s+)?(?<name>[A-Za-z_]\\w*)(?:\\s*\\))?");

    /** Defining one of these would tell the headers that they are on another compiler or system. */
    private static final Pattern OF_THE_COMPILER = Pattern.compile(
            "__cplusplus|__STDC(_VERSION)?__|__(GNUC|clang|CUDACC|APPLE|linux|ANDROID|x86_64|aarch64)__|_MSC_VER|_WIN(32|64)");

    private final Map<String, String> flagsByName = new LinkedHashMap<>();
    private final List<String> decided = new ArrayList<>();
    private final Verdicts verdicts;

    Macros(Verdicts verdicts) {

        this.verdicts = verdicts;
    }

    /** Each as {@code NAME} or {@code NAME=VALUE}. */
    List<String> flags() {
        return List.copyOf(flagsByName.values());
    }

    /** Returns those of the flags that only a condition asked for. */
    List<String> decided() {
        return List.copyOf(decided);
    }

    /** Takes what JavaCPP would write after {@code #define}. */
    void define(String definition) {
        Matcher parts = DEFINITION.matcher(definition.strip());
        if (!parts.matches()) {
            verdicts.refuse("@Platform(define = \"" + definition + "\")", "write NAME, or NAME VALUE.");
            return;
        }
        String parameters = parts.group("parameters") == null ? "" : parts.group("parameters");
        String value = parts.group("value") == null ? "" : "=" + parts.group("value");
        flagsByName.put(parts.group("name"), parts.group("name") + parameters + value);
    }

    /** JavaCPP's parser is told the outcome of each {@code #if}. A compiler can only be told its macros. */
    void decide(String condition, boolean outcome) {
        Matcher parts = ONE_MACRO.matcher(condition.strip());
        if (!parts.matches() || OF_THE_COMPILER.matcher(parts.group("name")).matches()) {
            verdicts.needless("Info.define (on a compound condition, or on the compiler's own macro)");
            return;
        }
        String name = parts.group("name");
        if (outcome == (parts.group("not") == null)) {
            if (flagsByName.putIfAbsent(name, name) == null) {
                decided.add(name);
            }
        } else {
            verdicts.needless(
                    "Info.define(false) (a macro that the compiler, the preset or a header defines stays defined)");
        }
    }
}
