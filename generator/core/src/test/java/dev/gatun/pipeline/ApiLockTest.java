package dev.gatun.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gatun.additions.Shaping;
import dev.gatun.format.ApiFile;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Api;
import dev.gatun.request.Reporter;
import dev.gatun.toolchain.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file for two platforms meets a newer Gatun, which calls its constructor in another way. */
class ApiLockTest {
    private static final Reporter QUIET = new Reporter() {
        @Override
        public void info(String text) {}

        @Override
        public void warn(String text) {}
    };

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheOldFile() throws IOException {
        Files.writeString(
                folder.resolve("demo.api"), ApiFile.write(reading("linux", 1).updatedWith(reading("macos", 1))));
    }

    private static Api reading(String platform, int rules) {
        return ApiFile.parse("""
                gatun-api 2
                library demo package demo global demo.global.demo
                platform %s headers 0 rules %d dialect cpp
                type Node = "::Node"
                class Node "Node"
                  constructor "::Node()" ()
                    new() -> this:new %s
                end
                """.formatted(platform, rules, rules == 1 ? "" : "watched"), "demo.api");
    }

    private ApiLock lock(String platform) throws IOException {
        return ApiLock.open(folder.resolve("demo.api"), Shaping.NONE, folder.resolve("changes.md"), platform, QUIET);
    }

    @Test
    void platformsAreUpdatedOneAtATimeAndNoneLosesAMethodInSilence() throws IOException {
        Api halfway = lock("macos").update(reading("macos", 2), false);

        assertThat(PlatformMerger.conflicts(PlatformMerger.merge(halfway), "macos"))
                .isEmpty();
        assertThatThrownBy(lock("linux")::trust).hasMessageContaining("not yet for linux");

        Api done = lock("linux").update(reading("linux", 2), false);

        assertThat(done.entries()).allMatch(entry -> entry.platforms().size() == 2);
        assertThat(lock("linux").trust()).isEqualTo(done);
    }

    @Test
    void aBuildStopsWhereOnlyGatunHasChangedAndSaysSo() {
        assertThatThrownBy(() -> lock("linux").check(reading("linux", 2)))
                .hasMessageContainingAll("Gatun has changed", "the headers have not", "mvn package -Dgatun.update");
    }

    @Test
    void theCommandThatAddsAnotherPlatformSkipsTheTests() throws IOException {
        String host = Platform.host().classifier();

        assertThatThrownBy(lock("windows")::trust).hasMessageEndingWith("-Djavacpp.platform=windows -DskipTests");
        assertThatThrownBy(lock(host)::trust).hasMessageEndingWith("-Djavacpp.platform=" + host);
    }
}
