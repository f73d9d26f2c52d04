package dev.borough.host.checker.rules;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.borough.host.checker.scope.Platform;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the manual's page from the two lists. */
final class ManualPage {
    private static final Set<String> PARTLY_OPEN = Set.of(
            "java/lang/System",
            "java/lang/Class",
            "java/security/MessageDigest",
            "java/lang/invoke/SerializedLambda",
            "java/util/zip/GZIPInputStream",
            "java/util/zip/InflaterInputStream");

    private ManualPage() {}

    /** Of any other open class, what is refused is listed. */
    static boolean isPartlyOpen(String type) {
        return PARTLY_OPEN.contains(type);
    }

    static String write() {
        List<Listing.Line> lines = AllowList.LISTING.lines;
        List<Listing.Line> open = lines.stream().filter(AllowList::allows).toList();
        Map<Boolean, List<Listing.Line>> substitutes =
                Substitute.LISTING.lines.stream().collect(Collectors.partitioningBy(ManualPage::isForAll));
        return """
            # What a mod may use of the JDK

            <!-- Made from allow-list.txt and substitutes.txt by: mvn test -Ddocs.write=true -->

            ## Open classes

            All of their members may be used, but for those [refused](#refused) below, and so may their packages' exceptions.
            What a JDK after 25 adds is closed.

            | Package | Classes |
            |---|---|
            %s
            Of a few classes, only these members are open:

            | Class | Members |
            |---|---|
            %s
            ## Refused

            So is whatever is not on this page.

            | Code | What it is | Classes and members | Instead |
            |---|---|---|---|
            %s
            ## Substitutes

            | Members | What runs |
            |---|---|
            %s
            These are refused in a mod's own code. A bundled library gets a substitute, so that it can start.

            | Members | What runs |
            |---|---|
            %s""".formatted(
                rows(
                        open.stream()
                                .filter(line -> !isPartlyOpen(line.type())
                                        && !line.type().matches(".*(\\$.*|Exception|Error|/Abstract(String).*)"))
                                .sorted(Comparator.comparing(Listing.Line::type)),
                        line -> code(Platform.packageOf(line.type())),
                        (key, group) -> key + " | "
                                + group.stream()
                                        .map(line -> simple(line.type()))
                                        .distinct()
                                        .collect(joining(", "))),
                rows(
                        open.stream().filter(line -> isPartlyOpen(line.type())),
                        line -> code(line.type()),
                        (key, group) -> key + " | "
                                + group.stream()
                                        .flatMap(line -> line.members().stream())
                                        .map(word -> "`" + word + "`")
                                        .collect(joining(", "))),
                rows(
                        lines.stream().filter(line -> line.heading().contains("|")),
                        Listing.Line::heading,
                        (key, group) -> {
                            String[] parts = key.split(" \\| ", -1);
                            return "`" + parts[0] + "` | "
                                    + parts[1].replaceFirst("^which ", "it ").replaceFirst("^whose ", "its ") + " | "
                                    + members(group) + " | " + parts[2];
                        }),
                rows(
                        substitutes.get(true).stream(),
                        Listing.Line::heading,
                        (key, group) -> members(group) + " | " + key),
                rows(
                        substitutes.get(false).stream(),
                        Listing.Line::heading,
                        (key, group) -> members(group) + " | " + key));
    }

    private static boolean isForAll(Listing.Line line) {
        String first = line.members().get(0);
        List<Listing.Line> verdicts = AllowList.LISTING.linesOf(line.type());
        return verdicts.stream()
                        .noneMatch(other -> !AllowList.allows(other)
                                && (other.members().contains(first)
                                        || other.members().contains(first + "()")))
                && verdicts.stream()
                        .anyMatch(other -> AllowList.allows(other)
                                && (!isPartlyOpen(line.type())
                                        || other.members().contains(first)));
    }

    private static String rows(
            Stream<Listing.Line> lines,
            Function<Listing.Line, String> key,
            BiFunction<String, List<Listing.Line>, String> cells) {
        return lines.collect(groupingBy(key, LinkedHashMap::new, Collectors.toList())).entrySet().stream()
                .map(group -> "| " + cells.apply(group.getKey(), group.getValue()) + " |\n")
                .collect(joining());
    }

    private static String members(List<Listing.Line> lines) {
        return lines.stream()
                .flatMap(line -> line.words().isEmpty() || line.words().equals("*")
                        ? Stream.of(line.type().endsWith("*") ? line.type() : simple(line.type()))
                        : line.members().stream()
                                .map(word -> word.matches("new(\\(.*)?")
                                        ? "new " + simple(line.type()) + word.substring(3)
                                        : simple(line.type()) + "." + word))
                .map(ManualPage::code)
                .distinct()
                .collect(joining(", "));
    }

    private static String simple(String type) {
        return type.substring(type.lastIndexOf('/') + 1);
    }

    private static String code(String name) {
        return "`" + name.replace('/', '.').replace('$', '.') + "`";
    }
}
