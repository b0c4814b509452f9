package dev.gatun.preset;

import dev.gatun.request.Directive;
import dev.gatun.request.Directive.Kind;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Decides what each option of JavaCPP's {@code Info} means here: a directive, a note, or an error. */
final class InfoTranslator {
    /** JavaCPP's own types. A preset that names one maps a C++ type onto it, and does not name a class. */
    private static final Pattern BUILT_IN_TYPE = Pattern.compile(
            "(Bool|Boolean|Byte|Char|Short|Int|Long|Float|Double|CLong|SizeT|Pointer|Function)?(Pointer|Buffer)|String");

    private static final Pattern TEMPLATE_INSTANCE = Pattern.compile("[\\w:\\s]+<.*>(::\\w+)*");

    /** The qualifier tells it from a condition such as {@code defined(X)}. */
    private static final Pattern QUALIFIED_CALL = Pattern.compile("\\w*::[\\w:]+\\(.*\\)");

    private final Set<Directive> directives = new LinkedHashSet<>();
    private final Macros macros;
    private final Verdicts verdicts;

    InfoTranslator(Macros macros, Verdicts verdicts) {
        this.macros = macros;
        this.verdicts = verdicts;
    }

    List<Directive> directives() {
        return List.copyOf(directives);
    }

    void translate(InfoEntry entry) {
        // define(false) leaves no trace in an Info, so an entry with no option at all means that.
        if (entry.options().isEmpty()) {
            entry.cppNames().forEach(condition -> macros.decide(condition, false));
        }
        entry.options().forEach((option, values) -> translate(entry, option, values));
    }

    private void translate(InfoEntry entry, String option, List<String> values) {
        switch (option) {
            case "skip" -> {
                // Beside linePatterns, the name is a header's, and only those lines are meant.
                if (!entry.has("linePatterns")) {
                    addForEachName(Kind.SKIP, entry, List.of());
                }
            }
            case "virtualize" -> addForEachName(Kind.VIRTUALIZE, entry, List.of());
            case "purify" -> addForEachName(Kind.PURIFY, entry, List.of());
            case "immutable" -> addForEachName(Kind.IMMUTABLE, entry, List.of());
            case "skipDefaults" -> addForEachName(Kind.SKIP_DEFAULTS, entry, List.of());
            case "javaNames" -> javaNames(entry, values);
            case "pointerTypes" -> pointerTypes(entry, values);
            case "cppTypes" -> cppTypes(entry, values);
            case "define" -> define(entry);
            case "annotations", "cast", "enumerate", "flatten", "friendly", "translate", "upcast", "valueTypes" ->
                verdicts.needless("Info." + option);
            default -> verdicts.notCarried(entry.describe(option), remedy(option));
        }
    }

    private static String remedy(String option) {
        return switch (option) {
            case "javaText" ->
                "The declaration is bound as the header has it. Add the method with @Mixin, or as an inline"
                        + " function in a header that the preset includes";
            case "cppText" ->
                "The compiler reads headers as they are. Set a macro with @Platform(define = ...), or put the C++ in a"
                        + " header of your own that the preset includes";
            case "linePatterns" -> "Those lines are bound too. To leave a declaration out, name it with skip()";
            case "base", "objectify" ->
                "Generated classes mirror the C++ ones. Put the methods in an interface, and name it in @Mixin";
            case "beanify" -> "A field x is always x() and x(value)";
            default -> "Gatun does not know this option";
        };
    }

    private void javaNames(InfoEntry entry, List<String> javaNames) {
        List<String> cppNames = entry.cppNames();
        if (javaNames.size() != 1 && javaNames.size() != cppNames.size()) {
            verdicts.refuse(entry.describe("javaNames"), "give one Java name, or one for each C++ name.");
            return;
        }
        for (int i = 0; i < cppNames.size(); i++) {
            String javaName = javaNames.get(Math.min(i, javaNames.size() - 1));
            if (isJavaName(javaName)) {
                rename(cppNames.get(i), javaName);
            } else {
                verdicts.refuse(entry.describe("javaNames"), "'" + javaName + "' is not a Java identifier.");
            }
        }
    }

    private void pointerTypes(InfoEntry entry, List<String> types) {
        boolean namesAClass = !entry.has("cast")
                && !types.isEmpty()
                && isJavaName(types.getFirst())
                && !BUILT_IN_TYPE.matcher(types.getFirst()).matches();
        if (namesAClass) {
            entry.cppNames().forEach(cppName -> rename(cppName, types.getFirst()));
        } else {
            verdicts.needless("Info.pointerTypes (where it names no new class)");
        }
    }

    /** As in JavaCPP, naming a template instance also asks for it. */
    private void rename(String cppName, String javaName) {
        if (TEMPLATE_INSTANCE.matcher(cppName).matches()) {
            directives.add(new Directive(Kind.INSTANTIATE, cppName));
        }
        directives.add(new Directive(Kind.RENAME, cppName, List.of(javaName)));
    }

    private void cppTypes(InfoEntry entry, List<String> types) {
        // With no types it tells JavaCPP's parser to expand an export macro; "basic/..." teaches it the language.
        if (types.isEmpty() || entry.cppNames().stream().allMatch(name -> name.startsWith("basic/"))) {
            verdicts.needless("Info.cppTypes (where it gives no signature)");
        } else {
            addForEachName(
                    Kind.SIGNATURE,
                    entry,
                    types.stream().filter(type -> !type.isBlank()).toList());
        }
    }

    private void define(InfoEntry entry) {
        for (String cppName : entry.cppNames()) {
            if (TEMPLATE_INSTANCE.matcher(cppName).matches()
                    || QUALIFIED_CALL.matcher(cppName).matches()) {
                directives.add(new Directive(Kind.INSTANTIATE, cppName));
            } else if (entry.options().size() == 1) {
                macros.decide(cppName, true);
            } else {
                verdicts.needless("Info.define (on a declaration that is no template)");
            }
        }
    }

    private void addForEachName(Kind kind, InfoEntry entry, List<String> values) {
        if (entry.cppNames().isEmpty()) {
            verdicts.refuse("Info() with no C++ name", "name the declarations that it applies to.");
        }
        entry.cppNames().forEach(cppName -> directives.add(new Directive(kind, cppName, values)));
    }

    private static boolean isJavaName(String name) {
        return SourceVersion.isIdentifier(name) && !SourceVersion.isKeyword(name);
    }
}
