package dev.borough.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class DistributionTest {
    @TempDir
    Path folder;

    private String run(String... command) throws Exception {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
        return said;
    }

    private static void awaitClassArchive(Path home) throws Exception {
        while (true) {
            try (Stream<Path> caches = Files.list(home.resolve("cache"))) {
                if (caches.anyMatch(cache -> Files.exists(cache.resolve("classes.jsa")))) return;
            }
            Thread.sleep(100);
        }
    }

    @Test
    @Timeout(300)
    void theZipRunsFromAnywhereAndThroughALink() throws Exception {
        run(
                "unzip",
                "-q",
                Project.ROOT.resolve("host/app/target/borough-0.1.0.zip").toString(),
                "-d",
                "my games");
        Path home = folder.resolve("my games/borough-0.1.0");
        String borough = Files.createSymbolicLink(folder.resolve("link"), home.resolve("borough"))
                .toString();

        assertThat(run(borough, "--version")).isEqualTo("Borough 0.1.0\n");
        awaitClassArchive(home);
        assertThat(run(borough, "new", "--examples", "--map", "tiny"))
                .contains("snowfall")
                .doesNotContain("warning");
        assertThat(run("env", "BOROUGH_JAVA_OPTIONS=-Xshare:on -Xlog:cds", borough, "--version"))
                .contains("classes.jsa");
        run(borough, "init", "spring");
        assertThat(folder.resolve("spring/.gitignore")).exists();
        Files.writeString(folder.resolve("completion"), run(borough, "completion"));
        assertThat(
                        run(
                                "bash",
                                "-c",
                                "source ./completion; COMP_WORDS=(borough jo); COMP_CWORD=1; COMP_LINE='borough jo'; _complete_borough; echo ${COMPREPLY[@]}"))
                .endsWith("join\n");
        try (Stream<Path> files = Files.walk(home)) {
            DocsTest.assertLinksLead(
                    files.filter(file -> file.toString().endsWith(".md")).toList());
        }
        assertThat(home.resolve("lib/netty-codec-native-quic-windows-x86_64.jar"))
                .exists();
    }
}
