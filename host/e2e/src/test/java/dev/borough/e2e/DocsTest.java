package dev.borough.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.problem.Code;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocsTest {
    private static final Path DOCS = Project.ROOT.resolve("docs-site/docs");

    private static List<Path> pages() {
        return Project.files(".md", "mods").toList();
    }

    private static Stream<String> all(String pattern, Path page) {
        return Pattern.compile(pattern, Pattern.DOTALL)
                .matcher(Project.read(page))
                .results()
                .map(match -> match.group(1));
    }

    private static String squeezed(String code) {
        return code.replaceAll("\\s+", "");
    }

    @Test
    void everyJavaExampleIsFromCodeThatIsCompiled() {
        String sources = Project.files(".java", "host/engine")
                .map(file -> squeezed(Project.read(file)))
                .collect(joining());
        assertThat(pages().stream().flatMap(page -> all("```java\n(.*?)```", page)))
                .hasSizeGreaterThan(10)
                .allMatch(example -> sources.contains(squeezed(example)));
    }

    @Test
    void everyProblemCodeHasASection() {
        assertThat(all("\n## ([a-z-]+)\n", DOCS.resolve("problems.md")))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Code.values()).map(Code::id).toList());
    }

    @Test
    void everyLinkLeadsSomewhere() {
        assertLinksLead(pages());
    }

    static void assertLinksLead(List<Path> pages) {
        assertThat(pages)
                .isNotEmpty()
                .allSatisfy(page -> assertThat(all("]\\(([^)#:]+)[)#]", page))
                        .allMatch(link -> Files.exists(page.resolveSibling(link))));
    }
}
