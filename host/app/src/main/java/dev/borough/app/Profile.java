package dev.borough.app;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.borough.host.game.City;
import dev.borough.host.game.net.Host;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** The tables of {@code --profile}: each mod's sum, above its parts. */
final class Profile {
    /** @param unit 1 for a count, and more for a figure with a tenth */
    private record Column<T>(String title, double unit, ToLongFunction<T> figure) {
        String sum(List<T> costs) {
            return String.format(
                    Locale.ROOT,
                    unit == 1 ? " %,12.0f" : " %,12.1f",
                    (double) costs.stream().mapToLong(figure).sum() / unit);
        }
    }

    private Profile() {}

    static List<String> ofSystems(List<City.SystemCost> costs) {
        return table(
                "mod and system",
                costs,
                City.SystemCost::mod,
                City.SystemCost::system,
                List.of(
                        new Column<>("runs", 1, City.SystemCost::runs),
                        new Column<>("ms", 1e6, City.SystemCost::nanos),
                        new Column<>("MB", 1e6, City.SystemCost::allocatedBytes),
                        new Column<>("commands", 1, City.SystemCost::commands),
                        new Column<>("entities", 1, City.SystemCost::entities)));
    }

    static List<String> ofGhosts(List<Host.GhostCost> costs) {
        return table(
                "mod and ghost prefab",
                costs,
                Host.GhostCost::mod,
                cost -> cost.prefab().isEmpty() ? "(no object)" : cost.prefab(),
                List.of(
                        new Column<>("ghosts sent", 1, Host.GhostCost::ghosts),
                        new Column<>("ms", 1e6, Host.GhostCost::nanos),
                        new Column<>("KB", 1e3, Host.GhostCost::bytes)));
    }

    private static <T> List<String> table(
            String title, List<T> costs, Function<T, String> mod, Function<T, String> name, List<Column<T>> columns) {
        List<String> lines =
                new ArrayList<>(List.of("", row(title, columns, column -> String.format(" %12s", column.title))));
        costs.stream().collect(groupingBy(mod, LinkedHashMap::new, toList())).forEach((id, parts) -> {
            lines.add(row(id, columns, column -> column.sum(parts)));
            parts.forEach(
                    part -> lines.add(row("  " + name.apply(part), columns, column -> column.sum(List.of(part)))));
        });
        return lines;
    }

    private static <T> String row(String name, List<Column<T>> columns, Function<Column<T>, String> cell) {
        return String.format("%-36s", name) + columns.stream().map(cell).collect(joining());
    }
}
