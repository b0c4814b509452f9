package dev.gatun.emit;

import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.JavaType;
import dev.gatun.model.ClassType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints the table by which a class tells which form of each virtual method a Java subclass overrides, and its uses. */
record VirtualTables(MergedApi api, Imports imports) {
    void print(String owner, Code code) {

        List<Method> firsts = firsts(owner);
        String table = imports.type(Imports.glueClass("VirtualForms"));
        code.gap()
                .line("private static final " + table + " $FORMS = new " + table + "("
                        + imports.type(ClassName.own(owner)) + ".class, " + firsts.size() + ")");
        for (int i = 0; i < firsts.size(); i++) {
            code.line("        .with(" + i + JavaWords.trailing(signatures(api.formsOf(firsts.get(i)).stream())) + ")");
        }
        code.line("        .without(" + String.join(", ", signatures(neverCalled(owner))) + ");");
    }

    String isPeer() {
        return imports.glue("Upcalls") + ".isPeer(this)";
    }

    /** Returns Java that tells whether this form runs as {@code super}. Any other must go through C++, to reach the override. */
    String isSuperCall(Method form) {
        if (!hasAlternates(form)) {
            return isPeer();
        }
        Method first = api.methodsOf(form.owner())
                .filter(each -> each.isFirstForm() && each.isFormOf(form))
                .findFirst()
                .orElseThrow();
        return isPeer() + " && "
                + isChosen(
                        "this",
                        firsts(form.owner()).indexOf(first),
                        api.formsOf(first).indexOf(form));
    }

    static String isChosen(String object, int method, int form) {
        return "$FORMS.chosen(" + object + ", " + method + ") == " + form;
    }

    private boolean hasAlternates(Method form) {
        return api.methodsOf(form.owner()).anyMatch(each -> each.is(Method.Flag.ALTERNATE) && each.isFormOf(form));
    }

    private List<Method> firsts(String owner) {
        return api.overridable(owner).stream()
                .map(row -> (Method) row.declaration())
                .toList();
    }

    /** Returns the sealed methods that a subclass sees, and that could not be made final. */
    private Stream<Method> neverCalled(String owner) {
        Set<String> seen = new HashSet<>();
        return api.lineage((ClassType) api.row(owner).orElseThrow().declaration())
                .flatMap(type -> api.methodsOf(type.name()))
                .filter(method -> method.isVirtual() && seen.add(method.signature()))
                .filter(method -> method.is(Method.Flag.SEALED) && api.isDeclaredBelow(method));
    }

    private static List<String> signatures(Stream<Method> methods) {
        return methods.map(method -> Stream.concat(
                                method.parameterTypes().stream(),
                                method.unusedVarargs().map(JavaType.ArrayOf::new).stream())
                        .map(type -> type.spell(ClassName::simpleName))
                        .collect(Collectors.joining(",", method.name() + "(", ")")))
                .map(Literals::string)
                .toList();
    }
}
