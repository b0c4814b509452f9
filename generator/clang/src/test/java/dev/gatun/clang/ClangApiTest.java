package dev.gatun.clang;

import static java.lang.foreign.MemoryLayout.PathElement.groupElement;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.clang.CStruct.CXTUResourceUsage;
import java.io.IOException;
import java.lang.foreign.AddressLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Has clang compare the Java declarations with libclang's own headers, as they are on each supported host. */
class ClangApiTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void unpackHeaders() throws IOException {
        Path headers = Files.createDirectories(folder.resolve("clang-c"));
        try (ZipFile jar = new ZipFile(LlvmJar.onClassPath().file().toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().matches(".*/include/clang-c/\\w+\\.h")) {
                    Files.copy(
                            jar.getInputStream(entry),
                            headers.resolve(entry.getName().replaceFirst(".*/", "")));
                }
            }
        }
        // This is all that they need of a C library, which the other hosts do not have here.
        Files.writeString(folder.resolve("time.h"), "typedef long long time_t; typedef __SIZE_TYPE__ size_t;");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x86_64-linux-gnu", "aarch64-linux-gnu", "arm64-apple-macos", "x86_64-pc-windows-msvc"})
    void eachFunctionHasTheSignatureOfItsHeader(String target) throws Exception {
        try (TranslationUnit unit = parse(target, "")) {
            assertThat(unit.errors()).isEmpty();
            Map<String, Type> inHeaders = unit.root().children(CursorKind.FUNCTION).stream()
                    .collect(toMap(Cursor::name, Cursor::type, (first, _) -> first));

            assertThat(declaredFunctions()).isNotEmpty().allSatisfy(function -> {
                Type expected = inHeaders.get(function.name());
                assertThat(expected).as(function.name()).isNotNull();
                assertThat(Stream.concat(function.parameters().stream(), Stream.of(function.result()))
                                .map(type -> describe(type.layout())))
                        .as(function.name())
                        .containsExactlyElementsOf(
                                Stream.concat(expected.parameters().stream(), Stream.of(expected.result()))
                                        .map(ClangApiTest::describe)
                                        .toList());
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"x86_64-linux-gnu, 8", "aarch64-linux-gnu, 8", "arm64-apple-macos, 8", "x86_64-pc-windows-msvc, 4"})
    void eachStructHasTheLayoutOfItsHeader(String target, int sizeOfLong) throws Exception {
        List<StructLayout> structs = new ArrayList<>();
        structs.add(CXTUResourceUsage.entry(sizeOfLong == 4 ? JAVA_INT : JAVA_LONG));
        for (Class<?> struct : CStruct.class.getPermittedSubclasses()) {
            structs.add(
                    (StructLayout) ((CType<?>) struct.getDeclaredField("TYPE").get(null)).layout());
        }

        try (TranslationUnit unit =
                parse(target, structs.stream().map(ClangApiTest::assertions).collect(joining()))) {
            assertThat(unit.errors()).extracting(Diagnostic::message).isEmpty();
        }
    }

    @Test
    void memoryIsSummedWithEitherSizeOfLong() {
        MemorySegment narrow = MemorySegment.ofArray(new int[] {1, 100, 2, 0x8000_0000, 3, 5});
        MemorySegment wide = MemorySegment.ofArray(new long[] {1, 100, 2, 1L << 40});

        assertThat(CXTUResourceUsage.sum(narrow, JAVA_INT)).isEqualTo(105 + (1L << 31));
        assertThat(CXTUResourceUsage.sum(wide, JAVA_LONG)).isEqualTo(100 + (1L << 40));
    }

    private static TranslationUnit parse(String target, String text) throws IOException {
        Path file = Files.writeString(folder.resolve("api.c"), "#include <clang-c/Index.h>\n" + text);
        return TranslationUnit.ofSource(file, List.of("--target=" + target, "-nostdinc", "-I" + folder));
    }

    private static List<CFunction<?>> declaredFunctions() throws ReflectiveOperationException {
        List<CFunction<?>> functions = new ArrayList<>();
        for (Field field : ClangApi.class.getDeclaredFields()) {
            if (CFunction.class.equals(field.getType().getEnclosingClass())) {
                var function =
                        (CFunction<?>) field.getType().getMethod("function").invoke(field.get(null));
                assertThat(function.name()).isEqualTo("clang_" + field.getName());
                functions.add(function);
            }
        }
        return functions;
    }

    private static String describe(MemoryLayout layout) {
        return switch (layout) {
            case AddressLayout _ -> "pointer";
            case ValueLayout.OfDouble _ -> "double";
            case ValueLayout integer -> integer.byteSize() + " bytes";
            default -> layout.name().orElse("void");
        };
    }

    private static String describe(Type type) {
        return switch (type.canonical().kind()) {
            case POINTER -> "pointer";
            case VOID, DOUBLE, RECORD -> type.spelling();
            default -> type.size() + " bytes";
        };
    }

    /** Returns C that compiles only if the struct has that size, and each field that offset and size. */
    private static String assertions(StructLayout struct) {
        String name = struct.name().orElseThrow();
        Stream<String> fields = struct.memberLayouts().stream()
                .flatMap(member -> member.name().stream())
                .flatMap(field -> Stream.of(
                        "__builtin_offsetof(%s, %s) == %d"
                                .formatted(name, field, struct.byteOffset(groupElement(field))),
                        "sizeof(((%s*) 0)->%s) == %d"
                                .formatted(
                                        name,
                                        field,
                                        struct.select(groupElement(field)).byteSize())));
        return Stream.concat(Stream.of("sizeof(%s) == %d".formatted(name, struct.byteSize())), fields)
                .map(condition -> "_Static_assert(" + condition + ", \"\");\n")
                .collect(joining());
    }
}
