package dev.gatun.tests;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a valid header, one declaration a line, in which {@link AwkwardNames} meet as often as they can. */
final class RandomHeader {
    /** No two are the same type in C++ on any platform, and many are in Java. */
    private static final List<String> VALUES =
            List.of("bool", "char", "unsigned char", "int", "unsigned", "long", "unsigned long", "long long", "double");

    private static final List<String> INDIRECT =
            List.of("const char*", "std::string", "std::string&", "int*", "const int*", "unsigned*", "void*", "void**");

    private final Random random;
    private final StringBuilder text = new StringBuilder("#include <string>\n");
    private final List<String> typeNames;
    private final List<String> memberNames;
    private final List<String> types = new ArrayList<>(VALUES);
    private final List<String> classes = new ArrayList<>();
    private final Set<String> qualifiedNames = new HashSet<>();
    private final Set<String> functionNames = new HashSet<>();
    private final Set<String> signatures = new HashSet<>();
    private final Map<String, Set<String>> virtualsOfClass = new HashMap<>();

    private RandomHeader(long seed) {
        random = new Random(seed);
        // Drawing from a few names makes clashes the rule.
        typeNames = Stream.generate(() -> any(AwkwardNames.TYPES)).limit(14).toList();
        memberNames = Stream.generate(() -> any(AwkwardNames.MEMBERS)).limit(10).toList();
        types.addAll(INDIRECT);
        // The C library declares these.
        qualifiedNames.addAll(List.of("::clone", "::close", "::wait"));
        AwkwardNames.NAMESPACES.forEach(namespace -> qualifiedNames.add("::" + namespace));
    }

    static String of(long seed) {
        return of(seed, 16);
    }

    /** With more blocks, a header only adds to the one with the same seed and fewer. */
    static String of(long seed, int blocks) {
        RandomHeader header = new RandomHeader(seed);
        for (int i = 0; i < blocks; i++) {
            header.namespace();
        }
        return header.text.toString();
    }

    private void namespace() {
        String name = any(AwkwardNames.NAMESPACES);
        String scope = name.isEmpty() ? "" : "::" + name;
        line(name.isEmpty() ? "" : "namespace " + name + " {");
        type(scope, 0);
        for (int i = 0; i < 3; i++) {
            function(scope, null);
        }
        variable(scope, "extern ");
        line(name.isEmpty() ? "" : "}");
    }

    private void type(String scope, int depth) {
        String name = any(typeNames);
        if (!claim(scope, name)) {
            return;
        }
        String qualified = scope + "::" + name;
        switch (random.nextInt(6)) {
            case 0 -> enumeration("enum class " + name, qualified, qualified);
            case 1 -> enumeration("enum " + name, qualified, scope);
            default -> struct(name, qualified, depth);
        }
    }

    private void enumeration(String head, String qualified, String scope) {
        String enumerators = Stream.generate(() -> any(memberNames))
                .limit(3)
                .filter(name -> claim(scope, name))
                .collect(Collectors.joining(", "));
        line(head + " { " + enumerators + " };");
        types.add(qualified);
    }

    private void struct(String name, String qualified, int depth) {
        List<String> bases = Stream.generate(() -> any(classes))
                .limit(Math.min(classes.size(), random.nextInt(3)))
                .distinct()
                .toList();
        Set<String> virtuals = new HashSet<>();
        bases.forEach(base -> virtuals.addAll(virtualsOfClass.get(base)));
        virtualsOfClass.put(qualified, virtuals);

        line("struct " + name + (bases.isEmpty() ? "" : " : " + String.join(", ", bases)) + " {");
        types.addAll(List.of("const " + qualified + "&", qualified + "*"));
        if (depth < 2 && random.nextBoolean()) {
            type(qualified, depth + 1);
        }
        for (int i = 0; i < 2; i++) {
            List<String> parameters = parameterTypes();
            if (signatures.add(qualified + parameters)) {
                line("explicit " + name + declare(parameters) + ";");
            }
        }
        for (int i = 0; i < 5; i++) {
            function(qualified, virtuals);
        }
        variable(qualified, any(List.of("", "static ")));
        line("};");
        classes.add(qualified);
    }

    /** Declares a member if given its class's virtual signatures, whose overrides must keep the result type. */
    private void function(String scope, Set<String> virtuals) {
        String name = any(memberNames);
        String qualified = scope + "::" + name;
        List<String> parameters = parameterTypes();
        if (!(functionNames.contains(qualified) || claim(scope, name)) || !signatures.add(qualified + parameters)) {
            return;
        }
        functionNames.add(qualified);
        String declarator = " " + name + declare(parameters);
        if (virtuals != null && (virtuals.contains(name + parameters) || random.nextInt(6) == 0)) {
            virtuals.add(name + parameters);
            line("virtual int" + declarator + any(List.of(";", " = 0;")));
        } else {
            line((virtuals != null && random.nextInt(4) == 0 ? "static " : "") + any(types) + declarator + ";");
        }
    }

    private void variable(String scope, String storage) {
        String name = any(memberNames);
        if (claim(scope, name)) {
            line(
                    random.nextBoolean()
                            ? storage + any(VALUES) + " " + name + ";"
                            : "static const int " + name + " = 1;");
        }
    }

    private List<String> parameterTypes() {
        return Stream.generate(() -> any(random.nextBoolean() ? VALUES : types))
                .limit(random.nextInt(3))
                .toList();
    }

    private String declare(List<String> parameterTypes) {
        List<String> names =
                Stream.generate(() -> any(memberNames)).limit(2).distinct().toList();
        return IntStream.range(0, parameterTypes.size())
                .mapToObj(i -> parameterTypes.get(i) + (i < names.size() ? " " + names.get(i) : ""))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    /** Takes a name in a scope, unless it is taken or is the scope's own. */
    private boolean claim(String scope, String name) {
        return !scope.endsWith("::" + name) && qualifiedNames.add(scope + "::" + name);
    }

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
