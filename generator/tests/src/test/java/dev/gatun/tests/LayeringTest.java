package dev.gatun.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each stage sees only what it must: no clang handle outlives reading, and emitters know nothing of the headers. */
class LayeringTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("dev.gatun");

    @ParameterizedTest(name = "{0} uses only {1}")
    @CsvSource({
        "runtime, runtime",
        "clang, clang",
        "request, request",
        "crossing, crossing",
        "cpp, request",
        "model, crossing request",
        "thunk, crossing model",
        "toolchain, clang request",
        "read, clang cpp request thunk toolchain",
        "map, cpp crossing model request thunk",
        "emit, crossing model thunk",
        "diff, crossing emit model",
        "build, clang request toolchain",
        "cuda, build request toolchain",
        "shim, build cpp emit map model read request stub thunk toolchain",
        "pipeline, build cpp cuda diff emit map model preset read request shim toolchain",
        "project, build cuda model pipeline preset request shim toolchain",
        "stub, cpp crossing model read request toolchain",
    })
    void aStageUsesOnlyThoseBeneathIt(String stage, String beneath) {
        Stream<String> own = Stream.of((stage + " " + beneath).split(" ", -1)).map(name -> "dev.gatun." + name + "..");
        String[] allowed = Stream.concat(
                        own, Stream.of("java..", "javax..", "com.sun..", "org.jspecify..", "org.bytedeco..", ""))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("dev.gatun." + stage + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(CLASSES);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.gatun.(*)..").should().beFreeOfCycles().check(CLASSES);
    }
}
