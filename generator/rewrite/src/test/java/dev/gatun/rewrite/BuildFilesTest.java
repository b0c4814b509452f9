package dev.gatun.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.rewrite.api.Presets;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Dependencies and the plugin. */
class BuildFilesTest {
    private static final String USES_FACES =
            "import org.bytedeco.opencv.opencv_face.FaceRecognizer;\nclass A { FaceRecognizer faces; }";
    private static final String GATUN = Presets.version("javacv").orElseThrow();
    private static final String CONTRIB = Presets.version("opencv-contrib").orElseThrow();

    @Test
    void aPomGetsThePresetsThatItsSourcesUse() {
        Map<String, String> after = Run.on(Map.of("app/src/A.java", USES_FACES, "app/pom.xml", """
                <project>
                  <dependencies>
                    <dependency>
                      <groupId>org.bytedeco</groupId>
                      <artifactId>javacv-platform</artifactId>
                      <version>${javacv.version}</version>
                    </dependency>
                    <dependency>
                      <groupId>org.bytedeco</groupId>
                      <artifactId>hdf5</artifactId>
                      <version>1</version>
                    </dependency>
                  </dependencies>
                </project>
                """));
        assertThat(after.get("app/pom.xml")).isEqualTo("""
                <project>
                  <dependencies>
                    <dependency>
                      <groupId>dev.gatun</groupId>
                      <artifactId>javacv-platform</artifactId>
                      <version>%s</version>
                    </dependency>
                    <!-- TODO(gatun): Gatun has no hdf5. It can stay, if your code passes it none of Gatun's objects. -->
                    <dependency>
                      <groupId>org.bytedeco</groupId>
                      <artifactId>hdf5</artifactId>
                      <version>1</version>
                    </dependency>
                    <dependency>
                      <groupId>dev.gatun</groupId>
                      <artifactId>opencv-contrib-platform</artifactId>
                      <version>%s</version>
                    </dependency>
                  </dependencies>
                </project>
                """, GATUN, CONTRIB);
        assertThat(after.get("gatun-todo.txt")).startsWith("app/pom.xml:8: Gatun has no hdf5.");
        assertThat(Run.on(after)).isEqualTo(after);
    }

    @Test
    void thePluginBinds() {
        String pom = Run.on(Map.of("pom.xml", """
                <project><build><plugins>
                  <plugin>
                    <groupId>org.bytedeco</groupId>
                    <artifactId>javacpp</artifactId>
                    <executions><execution><goals><goal>build</goal></goals></execution></executions>
                  </plugin>
                </plugins></build></project>
                """)).get("pom.xml");
        assertThat(pom)
                .contains("<artifactId>gatun-maven-plugin</artifactId>", "<goal>bind</goal>", "Delete the sources")
                .doesNotContain("org.bytedeco");
    }

    @Test
    void gradleScriptsMoveInBothNotations() {
        Map<String, String> after = Run.on(Map.of("src/A.java", USES_FACES, "build.gradle", """
                dependencies {
                    implementation "org.bytedeco:javacv-platform:${javacv}"
                    implementation group: 'org.bytedeco', name: 'javacpp', version: '1.5.13'
                    implementation "org.bytedeco:ffmpeg"
                }
                """));
        assertThat(after.get("build.gradle")).isEqualTo("""
                dependencies {
                    implementation "dev.gatun:javacv-platform:%s"
                    implementation group: 'dev.gatun', name: 'gatun-runtime', version: '%s'
                    implementation group: 'dev.gatun', name: 'opencv-contrib-platform', version: '%s'
                    // TODO(gatun): Name the artifact of dev.gatun here, with its version.
                    implementation "org.bytedeco:ffmpeg"
                }
                """, GATUN, GATUN, CONTRIB);
    }
}
