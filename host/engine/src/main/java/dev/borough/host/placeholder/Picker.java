package dev.borough.host.placeholder;

import dev.borough.api.placeholder.Site;
import dev.borough.host.data.Named;
import dev.borough.host.data.Nesting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Picks variations for the sites of one chunk. */
final class Picker {
    /** One site's own weights for a list. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Scratch(int[] weights, int[] ranks) {}

    /** How many sites each placeholder left empty. */
    final Map<Named, Integer> empty = new HashMap<>();

    private final Spot spot;
    private final List<Scratch> scratches = new ArrayList<>();

    /** The nested lists that this site has entered. One that is met again has failed, or contains itself. */
    private final List<Named> entered = new ArrayList<>();

    private @Nullable Odds last;

    Picker(Spot spot) {
        this.spot = spot;
    }

    /** A prefab that is no placeholder, or null if the site stays empty. */
    @Nullable
    Named pick(Named placeholder) {
        Watch watch = spot.watch();
        if (watch != null) watch.picking(spot, placeholder);
        Named theme = spot.currentTheme();
        if (last == null || last.list != placeholder || last.theme != theme)
            last = spot.pass.odds(placeholder, placeholder, theme);
        if (!entered.isEmpty()) entered.clear();
        Named pick = pick(placeholder, last, 0);
        if (pick == null) empty.merge(placeholder, 1, Integer::sum);
        return pick == null || pick.isNothing ? null : pick;
    }

    private @Nullable Named pick(Named placeholder, Odds odds, int depth) {
        int[] weights = odds.weights;
        int[] ranks = odds.ranks;
        if (!odds.isFixed) {
            Scratch own = scratch(depth, weights.length);
            weights = own.weights;
            ranks = own.ranks;
            weigh(odds, weights);
            for (int i = 0; i < odds.weights.length; i++) {
                if (weights[i] == Scale.INELIGIBLE) weights[i] = 0;
                ranks[i] = Draw.rank(weights[i]);
            }
        }
        for (int winner; (winner = Draw.winner(spot.key(), odds.keys, weights, ranks)) >= 0; ) {
            Odds.Candidate candidate = odds.candidates[winner];
            if (!candidate.isPlaceholder()) return candidate.prefab();
            Named inner = pickInside(placeholder, candidate.prefab(), odds.theme, depth + 1);
            if (inner != null) return inner;
            // It was not eligible after all. The others' draws do not depend on it, so the next best is the winner.
            weights = weights.clone();
            ranks = ranks.clone();
            weights[winner] = 0;
            ranks[winner] = Draw.rank(0);
        }
        return null;
    }

    private @Nullable Named pickInside(Named placeholder, Named list, @Nullable Named theme, int depth) {
        if (list == placeholder || entered.contains(list) || depth > Nesting.MOST_DEPTH) return null;
        entered.add(list);
        return pick(placeholder, spot.pass.odds(placeholder, list, theme), depth);
    }

    /** For explaining: whether a list nested in others has a variation that could win here. */
    boolean couldWin(List<Named> path, Named list) {
        entered.clear();
        entered.addAll(path);
        return pickInside(path.get(0), list, spot.currentTheme(), path.size()) != null;
    }

    private Scratch scratch(int depth, int size) {
        while (scratches.size() <= depth) scratches.add(new Scratch(new int[size], new int[size]));
        if (scratches.get(depth).weights.length < size) scratches.set(depth, new Scratch(new int[size], new int[size]));
        return scratches.get(depth);
    }

    private void weigh(Odds odds, int[] weights) {
        System.arraycopy(odds.weights, 0, weights, 0, odds.weights.length);
        for (int i : odds.conditional) {
            if (!allHold(odds.candidates[i].conditions())) weights[i] = Scale.INELIGIBLE;
        }
        for (Odds.Weighing weighing : odds.weighings) adjust(weighing, odds, weights);
    }

    void adjust(Odds.Weighing weighing, Odds odds, int[] weights) {
        Hook<Scale> hook = weighing.hook();
        try {
            spot.hook = hook.key;
            hook.code.weigh(spot, odds.prefabs, weighing.covered(), weights);
            hook.returned();
        } catch (Throwable thrown) {
            throw hook.failure(thrown);
        }
    }

    private boolean allHold(List<Odds.Group> groups) {
        for (int i = 0; i < groups.size(); i++) {
            if (!anyHolds(groups.get(i))) return false;
        }
        return true;
    }

    boolean anyHolds(Odds.Group group) {
        for (Hook<Predicate<Site>> hook : group.hooks()) {
            try {
                spot.hook = hook.key;
                boolean holds = hook.code.test(spot);
                hook.returned();
                if (holds) return true;
            } catch (Throwable thrown) {
                throw hook.failure(thrown);
            }
        }
        return false;
    }
}
