package dev.gatun.map.names;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Named;
import dev.gatun.crossing.ClassName;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Makes up names for template instances and function types from the names of their parts.
 *
 * @param mapped the parts of the types that have a mapping of their own
 * @param decided the Java names so far, by spelling
 * @param precise whether to tell apart types that Java does not, as is needed when the short name clashes
 */
public record NameParts(
        Declarations declarations, TypeNameParts mapped, Map<String, ClassName> decided, boolean precise) {
    private static final int LONGEST_PARTS = 80;

    String instance(Named type) {
        return StandardIterator.of(type)
                .map(iterator -> shortened(all(iterator.elements())) + iterator.kind())
                .orElseGet(() -> afterTemplate(type));
    }

    private String afterTemplate(Named type) {
        if (type.name().isStandard()
                && type.name().simple().startsWith("basic_")
                && type.arguments().equals(List.of(Builtin.CHAR))) {
            // As the standard's own typedefs do: basic_ostream<char> is ostream.
            return JavaNames.camel(type.name().simple().substring("basic_".length()));
        }
        CppClass read = declarations.classes().get(type);
        String arguments =
                all(type.arguments().subList(0, read == null ? type.arguments().size() : read.ownArguments()));
        String template = JavaNames.camel(type.name().simple());
        return arguments.matches("\\d.*") ? template + arguments : shortened(arguments) + template;
    }

    String function(CppType.Signature signature, boolean pointer) {
        return shortened(all(signature.parameters()))
                + (signature.result() == Builtin.VOID && !signature.parameters().isEmpty()
                        ? ""
                        : "To" + of(signature.result()))
                + (pointer ? "Callback" : "Function");
    }

    public String of(CppType type) {
        return switch (type) {
            case Builtin builtin -> JavaBuiltins.namePart(builtin, precise);
            case CppType.Const(CppType inner) -> "Const" + of(inner);
            case CppType.Volatile(CppType inner) -> "Volatile" + of(inner);
            case CppType.Reference reference -> precise ? of(reference.target()) + "Ref" : of(reference.bare());
            case CppType.Pointer(CppType target) -> pointer(target);
            case CppType.Array array -> of(array.element()) + (array.size() < 0 ? "" : array.size()) + "Array";
            case CppType.Signature signature ->
                signature.alias() != null
                        ? JavaNames.camel(signature.alias().name().simple())
                        : function(signature, false);
            case CppType.Value(String spelling) ->
                JavaNames.camel(spelling.replaceFirst("^-", "Minus")
                        .replaceAll(".*::", "")
                        .replaceAll("\\W", "_"));
            case CppType.Unsupported unsupported ->
                JavaNames.camel(unsupported.spelling().replaceAll("\\(.*|\\W", "_"));
            case Named named -> named(named);
            case CppType.Spelled stored ->
                throw new IllegalArgumentException("only a type from the headers is named: " + stored);
        };
    }

    private String pointer(CppType target) {
        if (target.equals(CppType.constant(Builtin.CHAR))) {
            return precise ? "CString" : "String";
        }
        if (target.unqualified() == Builtin.VOID && !precise) {
            return "Pointer";
        }
        return target instanceof CppType.Signature || (target.unqualified() instanceof Named && !precise)
                ? of(target.unqualified())
                : of(precise ? target : target.unqualified()) + "Pointer";
    }

    private String named(Named type) {
        ClassName known = decided.get(type.spelling());
        if (known != null) {
            return JavaNames.camel(precise ? known.path().replace('.', '_') : known.simpleName());
        }
        return mapped.partOf(type, this)
                .orElseGet(() -> type.kind() == Named.Kind.INSTANCE
                        ? instance(type)
                        : JavaNames.camel(
                                precise
                                        ? type.name().generic().replace("::", "_")
                                        : declarations
                                                .tagNames()
                                                .getOrDefault(type, type.name().simple())));
    }

    static boolean hasDigest(String name) {
        return name.matches(".*_\\p{XDigit}{8}_.*");
    }

    /** A class is a file, whose name has a limit. The digest keeps apart those that start alike. */
    private static String shortened(String parts) {
        return parts.length() <= LONGEST_PARTS
                ? parts
                : parts.substring(0, LONGEST_PARTS / 2) + "_" + "%08x".formatted(parts.hashCode()) + "_";
    }

    private String all(List<CppType> types) {
        return types.stream().map(this::of).collect(Collectors.joining());
    }
}
