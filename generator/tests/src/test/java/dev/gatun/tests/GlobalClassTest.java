package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.build.JavaBuild;
import dev.gatun.build.RuntimeJars;
import dev.gatun.format.ApiFile;
import dev.gatun.model.Api;
import dev.gatun.pipeline.JavaSources;
import dev.gatun.request.JavaTarget;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The class of free functions, where Java's own limits get in the way. */
class GlobalClassTest {
    @Test
    void aConstantThatDiffersBetweenPlatformsIsAMethodThatCompiles(@TempDir Path temp) {
        Api api = ApiFile.parse("""
                gatun-api 3
                library demo package demo global demo.global.demo
                platform linux-x86_64 headers 0 rules 4 dialect cpp
                platform windows-x86_64 headers 0 rules 4 dialect cpp
                globals
                  constant kLongSize int 8 on(linux-x86_64)
                  constant kLongSize int 4 on(windows-x86_64)
                end
                """, "demo.api");
        Path sources = temp.resolve("src");

        JavaSources.of(api, Map.of(), JavaTarget.DEFAULT).writeTo(sources);
        new JavaBuild(temp.resolve("javac"), RuntimeJars.locate(Platform.host()), 22)
                .compile(sources, temp.resolve("classes"));

        assertThat(sources.resolve("demo/global/demo.java")).content().contains("int kLongSize()");
    }

    @Test
    void mayShareItsNameWithThePackageAndAClass(@TempDir Path folder) throws Exception {
        Path header = Files.writeString(folder.resolve("sqlite3.h"), """
                typedef struct sqlite3 sqlite3;
                typedef struct sqlite3_stmt sqlite3_stmt;
                typedef struct { sqlite3* db; } sqlite3_context;
                int sqlite3_open(const char* name, sqlite3** db);
                sqlite3* sqlite3_db_handle(sqlite3_stmt* statement);
                void sqlite3_hook(sqlite3* sqlite3, void (*hook)(struct sqlite3*));
                """);

        assertThat(publicMethods(header, "sqlite3")).contains("sqlite3_open", "sqlite3_db_handle", "sqlite3_hook");
    }

    @Test
    void holdsMoreFunctionsThanOneClassFileCan(@TempDir Path folder) throws Exception {
        List<String> names = IntStream.range(0, 20_000).mapToObj(i -> "f" + i).toList();
        Path header = Files.write(
                folder.resolve("demo.hpp"),
                names.stream().map(name -> "int " + name + "(int n);").toList());

        assertThat(publicMethods(header, "demo").stream().filter(name -> name.matches("f\\d+")))
                .hasSameSizeAs(names);
    }

    private static List<String> publicMethods(Path header, String name) throws IOException, ClassNotFoundException {
        URL[] classes = {JavaSide.compile(header, name).toUri().toURL()};
        try (var loader = new URLClassLoader(classes, GlobalClassTest.class.getClassLoader())) {
            return Stream.of(loader.loadClass(name + ".global." + name).getMethods())
                    .map(Method::getName)
                    .toList();
        }
    }
}
