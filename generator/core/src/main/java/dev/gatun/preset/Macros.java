package dev.gatun.preset;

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

    private final Map<String, String> flagsByName = new LinkedHashMap<>();
    private final Verdicts verdicts;

    Macros(Verdicts verdicts) {
        this.verdicts = verdicts;
    }

    /** Each as {@code NAME} or {@code NAME=VALUE}. */
    List<String> flags() {
        return List.copyOf(flagsByName.values());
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
        if (!parts.matches()) {
            verdicts.refuse(
                    "Info(" + condition + ").define(" + outcome + ")",
                    "the compiler evaluates conditions, so only one on a single macro can be decided. Remove the entry,"
                            + " or set its macros with @Platform(define = ...).");
            return;
        }
        String name = parts.group("name");
        if (outcome == (parts.group("not") == null)) {
            flagsByName.putIfAbsent(name, name);
        } else if (flagsByName.containsKey(name)) {
            verdicts.refuse(
                    "Info(" + condition + ").define(" + outcome + ")",
                    "the preset also defines " + name + ", and headers are read as they are compiled. Remove one of"
                            + " the two, and leave declarations out with skip().");
        } else {
            verdicts.needless("Info.define(false) (a macro that the compiler or a header defines stays defined)");
        }
    }
}
