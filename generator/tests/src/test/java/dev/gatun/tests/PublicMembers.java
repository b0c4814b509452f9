package dev.gatun.tests;

import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Several;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Addition;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Constant;
import dev.gatun.model.Declaration;
import dev.gatun.model.EnumType;
import dev.gatun.model.FunctionType;
import dev.gatun.model.MergedApi;
import dev.gatun.model.Method;
import dev.gatun.model.Placement;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * What programs can use of a binding, as a line for each class, supertype and member. It can be read from the classes, and
 * worked out from the API file. A name with a {@code $} and a parameter from the runtime's glue are for generated code.
 */
final class PublicMembers {
    private static final String GLUE = "dev.gatun.runtime.glue.";

    private PublicMembers() {}

    /** Lists the classes of these names, which are loaded and not initialised. */
    static SortedSet<String> ofClasses(Collection<String> names, List<Path> classPath) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path entry : classPath) {
            urls.add(entry.toUri().toURL());
        }
        SortedSet<String> lines = new TreeSet<>();
        try (URLClassLoader loader =
                new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            for (String name : names) {
                add(Class.forName(name, false, loader), lines);
            }
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
        return lines;
    }

    /** Lists a jar that has its dependencies beside it. */
    static SortedSet<String> ofJar(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile());
                Stream<Path> beside = Files.list(jar.getParent())) {
            return ofClasses(
                    zip.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.endsWith(".class") && !name.startsWith("META-INF/"))
                            .map(name -> name.replaceFirst("\\.class$", "").replace('/', '.'))
                            .toList(),
                    beside.filter(file -> file.toString().endsWith(".jar")).toList());
        }
    }

    private static void add(Class<?> type, Set<String> lines) {
        // A large global class or enum has its members in numbered parts.
        boolean isPart = type.getSimpleName().matches(".*\\$\\d+");
        if (!isPart
                && (!Modifier.isPublic(type.getModifiers())
                        || isGenerators(type.getSimpleName().replaceFirst("^To\\$.*", "")))) {
            return;
        }
        String owner = name(type).replaceFirst("\\$\\d+$", "");
        lines.add(owner);
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .map(PublicMembers::name)
                .filter(name -> !name.matches("java\\.lang\\.(Object|Enum|Record)|.*\\$\\d+") && !name.startsWith(GLUE))
                .forEach(name -> lines.add(owner + " is " + name));
        Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member ->
                        (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0 && !member.isSynthetic())
                .map(PublicMembers::signature)
                .filter(signature -> !isGenerators(signature.replaceFirst("\\(.*", "")) && !signature.contains(GLUE))
                .forEach(signature -> lines.add(owner + " " + signature));
    }

    private static boolean isGenerators(String name) {
        return name.contains("$");
    }

    private static String signature(Member member) {
        return member instanceof Executable code
                ? Stream.of(code.getParameterTypes())
                        .map(PublicMembers::name)
                        .collect(Collectors.joining(
                                ", ", (code instanceof Constructor ? "new" : code.getName()) + "(", ")"))
                : member.getName();
    }

    private static String name(Class<?> type) {
        return Objects.requireNonNullElse(type.getCanonicalName(), type.getName());
    }

    /** Lists what the file says, and what the Java language gives to each kind of type that it declares. */
    static SortedSet<String> of(Api api) {
        MergedApi merged = PlatformMerger.merge(api);
        SortedSet<String> lines = new TreeSet<>();
        api.homes().forEach(home -> lines.addAll(List.of(home.globalClass(), home.globalClass() + " new()")));
        merged.rows().forEach(row -> new Listing(merged, lines).add(row));
        return lines;
    }

    private record Listing(MergedApi merged, Set<String> lines) {
        void add(MergedApi.Row row) {
            switch (row.declaration()) {
                case ClassType type -> {
                    type(
                            own(type.name()),
                            type.base() == null ? "" : "is " + spell(type.base().name()));
                    if (type.iteration() != ClassType.Iteration.NONE) {
                        type(own(type.name()), "is java.lang.Iterable", "iterator()");
                    }
                }
                case EnumType type
                when type.open() ->
                    type(
                            own(type.name()),
                            "new(" + type.primitive().keyword() + ")",
                            "value()",
                            "toString()",
                            "hashCode()",
                            "equals(java.lang.Object)");
                case EnumType type -> type(own(type.name()), "value", "values()", "valueOf(java.lang.String)");
                case FunctionType type -> type(own(type.name()), signature(type.call()));
                case Method method -> type(owner(method), isGenerators(method.name()) ? "" : signature(method));
                case Constant constant ->
                    type(
                            owner(constant),
                            constant.name()
                                    + (row.variants().values().stream()
                                                            .map(each -> ((Constant) each).value())
                                                            .distinct()
                                                            .count()
                                                    > 1
                                            ? "()"
                                            : ""));
                case Addition.CallbackName name -> type(own(name.name()), "is " + spell(name.type()));
                case Addition.Conversion type -> type(own(type.name()));
                case Addition.Supertype added ->
                    type(
                            merged.row(added.owner()).isPresent() ? own(added.owner()) : added.owner(),
                            "is " + spell(added.type()));
                case Addition.OfType member -> add(member);
                case Addition.Styled _ -> {}
                case Addition.Description fields -> type(own(fields.owner()), "toString()");
                case Addition.Outcome outcome -> add(outcome);
                case Addition.StatusType status -> {
                    type(own(status.name()));
                    addThrown(own(status.name()), status.primitive().keyword());
                }
                case Addition.Forwarder forwarder ->
                    type(
                            own(forwarder.owner()),
                            forwarder.method().parameters().stream()
                                    .map(this::spell)
                                    .collect(Collectors.joining(
                                            ", ", forwarder.method().name() + "(", ")")));
            }
        }

        private void add(Addition.OfType member) {
            String owner = own(member.owner());
            Declaration type = merged.row(member.owner()).orElseThrow().declaration();
            switch (member.kind()) {
                case THROWN -> {
                    if (type instanceof EnumType status) {
                        addThrown(owner, status.primitive().keyword());
                    } else {
                        type(owner + ".Thrown", "object()", "is " + thrownAbove((ClassType) type));
                    }
                }
                case RAW -> {
                    Method call = ((FunctionType) type).call();
                    String raw = call.parameters().stream()
                            .map(each -> each.isLentText()
                                    ? "org.bytedeco.javacpp.BytePointer"
                                    : spell(each.crossing().javaType()))
                            .collect(Collectors.joining(", ", "call(", ")"));
                    type(owner + ".Raw", "is " + owner, signature(call), raw);
                }
                default -> type(owner, member.kind().signature());
            }
        }

        private void addThrown(String status, String number) {
            type(
                    status + ".Thrown",
                    "status()",
                    "new(java.lang.String, " + number + ", java.lang.String)",
                    "is dev.gatun.runtime.StatusException");
        }

        private void add(Addition.Outcome outcome) {
            List<Several.Component> components = merged.all(Method.class)
                    .map(Method::result)
                    .flatMap(result -> result instanceof Several several
                                    && several.javaType().path().equals(outcome.name())
                            ? Stream.of(several)
                            : null)
                    .findFirst()
                    .orElseThrow()
                    .components();
            type(
                    own(outcome.name()),
                    "toString()",
                    "hashCode()",
                    "equals(java.lang.Object)",
                    components.stream()
                            .map(each -> spell(each.value().javaType()))
                            .collect(Collectors.joining(", ", "new(", ")")));
            components.forEach(each -> type(own(outcome.name()), each.name() + "()"));
        }

        private String thrownAbove(ClassType type) {
            return merged.superclass(type)
                    .map(base -> merged.has(base.name(), Addition.Kind.THROWN)
                            ? own(base.name()) + ".Thrown"
                            : thrownAbove(base))
                    .orElse("dev.gatun.runtime.NativeException");
        }

        private void type(String name, String... members) {
            lines.add(name);
            Stream.of(members).filter(each -> !each.isEmpty()).forEach(each -> lines.add(name + " " + each));
        }

        private String signature(Method method) {
            return Stream.concat(
                            method.parameterTypes().stream().map(this::spell),
                            method.unusedVarargs().map(element -> spell(element) + "[]").stream())
                    .collect(Collectors.joining(", ", (method.isConstructor() ? "new" : method.name()) + "(", ")"));
        }

        private String owner(Declaration.Member member) {
            return member.owner().isEmpty()
                    ? merged.api().homeOf(Placement.Item.of(member)).globalClass()
                    : own(member.owner());
        }

        private String own(String path) {
            return merged.api().packageOf(path) + "." + path;
        }

        private String spell(JavaType type) {
            return type.erased()
                    .spell(name -> name.isOwn() ? own(name.path()) : name.javaPackage() + "." + name.path());
        }
    }
}
