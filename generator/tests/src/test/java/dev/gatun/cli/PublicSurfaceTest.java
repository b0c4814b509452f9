package dev.gatun.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.gatun.pipeline.Binder;
import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/**
 * What users' programs may use: the runtime's two public packages, and the flags. Losing a line of {@code surface.txt}
 * breaks them, and needs an entry in the changelog. {@code -Dgolden.update} rewrites the file.
 */
class PublicSurfaceTest {
    private static final Path PROMISED = Path.of("golden/surface.txt");
    private static final List<String> PACKAGES = List.of("dev.gatun.runtime", "dev.gatun.runtime.annotation");

    @Test
    void nothingIsLostAndNothingIsAddedByAccident() throws IOException {
        List<String> now = Stream.concat(runtime(), flags()).sorted().toList();
        if (Boolean.getBoolean("golden.update")) {
            Files.write(PROMISED, now);
        }
        assertThat(now).containsExactlyInAnyOrderElementsOf(Files.readAllLines(PROMISED));
    }

    private static Stream<String> runtime() {
        return new ClassFileImporter()
                        .withImportOption(location -> !location.contains("/test-classes/"))
                        .importPackages("dev.gatun.runtime")
                        .stream()
                        .filter(type -> PACKAGES.contains(type.getPackageName()))
                        .map(JavaClass::reflect)
                        .filter(type -> Modifier.isPublic(type.getModifiers()))
                        .flatMap(type -> Stream.concat(Stream.of(type.toGenericString()), members(type)))
                        .map(line -> line.replaceAll("dev\\.gatun\\.runtime\\.|java\\.lang\\.|public ", ""));
    }

    private static Stream<String> members(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
                .flatMap(Stream::of)
                .filter(member ->
                        !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                // Such a name is for generated code.
                .filter(member -> !member.getName().startsWith("$"))
                .map(Object::toString);
    }

    private static Stream<String> flags() {
        return Stream.of(
                        new BindCommand(Binder::bind),
                        new UpdateCommand(),
                        new StubsCommand(),
                        new DiffCommand(),
                        new DoctorCommand(),
                        new InitCommand(),
                        new ToolchainCommand())
                .map(command -> new CommandLine(command).getCommandSpec())
                .flatMap(command ->
                        command.optionsMap().keySet().stream().map(flag -> "gatun " + command.name() + " " + flag));
    }
}
