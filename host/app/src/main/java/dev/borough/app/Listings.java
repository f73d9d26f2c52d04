package dev.borough.app;

import static java.util.stream.Collectors.joining;

import dev.borough.host.game.ModInfo;
import dev.borough.host.game.PrefabFacts;
import dev.borough.host.game.SiteFacts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;

/** What {@code mods} and {@code explain} print for people. */
final class Listings {
    /** A longer cell pushes its own row's next one aside, and no other row's. */
    private static final int WIDEST = 48;

    private Listings() {}

    static List<String> of(List<ModInfo> mods) {
        List<String> heads = aligned(mods.stream()
                .map(mod -> List.of(mod.state(), mod.id(), version(mod), mod.file(), mod.name()))
                .toList());
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < mods.size(); i++) {
            lines.add(heads.get(i));
            mods.get(i).saveChanges().forEach(change -> lines.add("  " + change));
            lines.addAll(aligned(mods.get(i).settings().stream()
                    .map(setting -> List.of(
                            "    " + setting.name() + " = " + setting.value(),
                            setting.from().equals("default")
                                    ? "default"
                                    : "the " + setting.from() + "'s; default " + setting.byDefault(),
                            setting.takes()))
                    .toList()));
        }
        return lines;
    }

    private static String version(ModInfo mod) {
        return mod.savedVersion() == null || mod.savedVersion().equals(mod.version())
                ? mod.version()
                : mod.version() + " (saved with " + mod.savedVersion() + ")";
    }

    static List<String> of(PrefabFacts prefab) {
        List<String> lines = new ArrayList<>(List.of(prefab.id() + ": " + prefab.name()));
        lines.addAll(aligned(prefab.fields().stream()
                .map(fact -> List.of("  " + fact.field(), fact.value(), fact.mod(), fact.file() + ":" + fact.line()))
                .toList()));
        return lines;
    }

    static List<String> of(SiteFacts site) {
        List<String> lines = new ArrayList<>(
                List.of("site " + site.site() + (site.theme().isEmpty() ? "" : ", in the theme " + site.theme())));
        for (SiteFacts.Pick pick : site.picks()) {
            lines.add(pick.placeholder() + " picks " + Objects.requireNonNullElse(pick.winner(), "nothing"));
            lines.addAll(aligned(pick.candidates().stream()
                    .map(candidate -> List.of(
                            (candidate.prefab().equals(pick.winner()) ? "  > " : "    ") + candidate.prefab(),
                            candidate.name(),
                            String.format(Locale.ROOT, "%6.2f%%", 100 * candidate.chance()),
                            Objects.requireNonNullElseGet(candidate.unmet(), () -> weights(candidate))))
                    .toList()));
        }
        lines.addAll(site.changes());
        lines.add(site.result() == null ? "nothing stands there" : site.result() + " stands there");
        return lines;
    }

    private static String weights(SiteFacts.Variation candidate) {
        return candidate.weights().stream()
                .map(step -> step.weight() + " (" + (step.mod() == null ? "" : step.mod() + ", ") + step.how() + ")")
                .collect(joining(", then ", "weight ", ""));
    }

    private static List<String> aligned(List<List<String>> rows) {
        int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
        rows.forEach(row -> Arrays.setAll(
                widths,
                i -> Math.max(
                        widths[i], row.get(i).length() > WIDEST ? 1 : row.get(i).length() + 1)));
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(i -> row.get(i)
                                + " ".repeat(Math.max(1, widths[i] - row.get(i).length())))
                        .collect(joining(" "))
                        .stripTrailing())
                .toList();
    }
}
