package dev.borough.host.placeholder;

import dev.borough.host.data.Named;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows one site while a city is made, and works out what its pick came from. It asks the hooks a second time. */
public final class Watch {
    /** The draw from one list. */
    public record Round(
            Named list, List<Entrant> entrants, @Nullable Named winner) {}

    /** A variation, with why it is not eligible, or else the weights that hooks changed its own to. */
    public record Entrant(
            Named prefab, @Nullable String unmet, int weight, List<Adjustment> adjustments, double chance) {}

    public record Adjustment(String mod, int weight) {}

    public final String site;

    private final long[] identities;
    private final List<Round> draws = new ArrayList<>();
    private final List<String> changes = new ArrayList<>();
    private String theme = "";
    private boolean seen;
    private @Nullable Named result;

    /** @param identities the stable ids that the site may have */
    public Watch(String site, long[] identities) {
        this.site = site;
        this.identities = identities.clone();
    }

    public boolean wasSeen() {
        return seen;
    }

    public List<Round> draws() {
        return draws;
    }

    public List<String> changes() {
        return changes;
    }

    public String theme() {
        return theme;
    }

    public @Nullable Named result() {
        return result;
    }

    boolean follows(Spot spot) {
        for (long identity : identities) {
            if (identity == spot.stableId()) return true;
        }
        return false;
    }

    void note(Hook<?> hook, String deed) {
        String change = "mod " + hook.mod + " " + deed;
        if (!changes.contains(change)) changes.add(change);
    }

    void created(Spot spot, @Nullable Named prefab) {
        if (!seen) theme = spot.theme();
        seen = true;
        result = prefab;
    }

    void picking(Spot spot, Named placeholder) {
        seen = true;
        theme = spot.theme();
        List<Named> path = new ArrayList<>();
        for (Named list = placeholder; list != null && spot.pass.parts.isPlaceholder(list); ) {
            path.add(list);
            Round round = round(spot, path);
            draws.add(round);
            list = round.winner;
        }
    }

    /** @param path the lists from the placeholder down to the one that is drawn from */
    private static Round round(Spot spot, List<Named> path) {
        Picker picker = new Picker(spot);
        Odds odds = spot.pass.odds(path.get(0), path.get(path.size() - 1), spot.currentTheme());
        int[] weights = odds.weights.clone();
        @Nullable String[] unmet = new String[weights.length];
        for (int i = 0; i < weights.length; i++) {
            unmet[i] = odds.candidates[i].conditions().stream()
                    .filter(group -> !picker.anyHolds(group))
                    .findFirst()
                    .map(Odds.Group::toString)
                    .orElse(null);
            if (unmet[i] != null) weights[i] = Scale.INELIGIBLE;
        }
        List<List<Adjustment>> adjustments = adjust(picker, odds, weights);
        for (int i = 0; i < weights.length; i++) {
            if (weights[i] > 0 && odds.candidates[i].isPlaceholder() && !picker.couldWin(path, odds.prefabs[i]))
                unmet[i] = "none of its own variations could win";
            if (unmet[i] != null) weights[i] = 0;
        }
        double sum = IntStream.of(weights).asLongStream().sum();
        List<Entrant> entrants = new ArrayList<>(odds.ruledOut);
        for (int i = 0; i < weights.length; i++) {
            entrants.add(new Entrant(
                    odds.prefabs[i],
                    unmet[i],
                    odds.weights[i],
                    adjustments.get(i),
                    weights[i] == 0 ? 0 : weights[i] / sum));
        }
        entrants.sort(
                Comparator.comparingDouble(Entrant::chance).reversed().thenComparing(entrant -> entrant.prefab.id()));
        int winner = Draw.exact(spot.key(), odds.keys, weights);
        return new Round(odds.list, entrants, winner < 0 ? null : odds.prefabs[winner]);
    }

    private static List<List<Adjustment>> adjust(Picker picker, Odds odds, int[] weights) {
        List<List<Adjustment>> all = Stream.<List<Adjustment>>generate(ArrayList::new)
                .limit(weights.length)
                .toList();
        for (Odds.Weighing weighing : odds.weighings) {
            int[] before = weights.clone();
            picker.adjust(weighing, odds, weights);
            for (int i : weighing.covered()) {
                if (weights[i] != before[i]) all.get(i).add(new Adjustment(weighing.hook().mod, weights[i]));
            }
        }
        return all;
    }
}
