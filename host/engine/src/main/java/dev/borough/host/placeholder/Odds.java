package dev.borough.host.placeholder;

import static java.util.stream.Collectors.groupingBy;

import dev.borough.api.ecs.Entity;
import dev.borough.api.placeholder.ObjectRequirementElement;
import dev.borough.api.placeholder.PlaceholderObjectElement;
import dev.borough.api.placeholder.Site;
import dev.borough.api.placeholder.SpawnableObjectData;
import dev.borough.host.data.Named;
import dev.borough.host.ecs.type.Mix;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One list of variations under one theme, with all worked out that is the same at every site. */
final class Odds {
    static final String ABSENT = "a mod that is absent";

    /**
     * A variation that the theme does not rule out.
     *
     * @param conditions the groups of its requirements that the theme does not meet
     */
    record Candidate(Named prefab, int weight, boolean isPlaceholder, List<Group> conditions) {}

    /** A group of requirements that the theme does not meet, with the hooks that could. */
    record Group(List<String> members, List<Hook<Predicate<Site>>> hooks) {
        @Override
        public String toString() {
            return "requires " + String.join(" or ", members);
        }
    }

    /** A weight hook, and the candidates that it is for. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Weighing(Hook<Scale> hook, int[] covered) {}

    final Named list;
    final @Nullable Named theme;
    final Candidate[] candidates;
    /** The variations that the theme rules out, for explaining. */
    final List<Watch.Entrant> ruledOut = new ArrayList<>();

    final Named[] prefabs;
    final Weighing[] weighings;

    /** The candidates that have conditions. */
    final int[] conditional;

    final long[] keys;
    final int[] weights;
    final int[] ranks;

    /** Whether the weights are those of every site. */
    final boolean isFixed;

    Odds(Pass pass, Named placeholder, Named list, @Nullable Named theme) {
        this.list = list;
        this.theme = theme;
        Parts parts = pass.parts;
        List<Candidate> eligible = new ArrayList<>();
        variations(parts, list).forEach((prefab, weight) -> {
            List<Group> conditions = conditions(pass, prefab, theme);
            int own = weigh(parts, prefab, weight);
            conditions.stream()
                    .filter(group -> group.hooks.isEmpty())
                    .findFirst()
                    .ifPresentOrElse(
                            unmet -> ruledOut.add(new Watch.Entrant(prefab, unmet.toString(), own, List.of(), 0)),
                            () -> eligible.add(new Candidate(prefab, own, parts.isPlaceholder(prefab), conditions)));
        });
        candidates = eligible.toArray(Candidate[]::new);
        keys = eligible.stream()
                .mapToLong(candidate -> Mix.of(list.stableId, candidate.prefab.stableId))
                .toArray();
        weights = eligible.stream().mapToInt(Candidate::weight).toArray();
        ranks = IntStream.of(weights).map(Draw::rank).toArray();
        prefabs = eligible.stream().map(Candidate::prefab).toArray(Named[]::new);
        conditional = those(i -> !candidates[i].conditions.isEmpty());
        weighings = pass.hooks.weights.stream()
                .map(hook -> new Weighing(
                        hook, those(i -> hook.covers(placeholder) || hook.covers(list) || hook.covers(prefabs[i]))))
                .filter(weighing -> weighing.covered.length > 0)
                .toArray(Weighing[]::new);
        isFixed = conditional.length == 0 && weighings.length == 0;
    }

    private int[] those(IntPredicate test) {
        return IntStream.range(0, candidates.length).filter(test).toArray();
    }

    /** Each once, with the last weight that the list gives it. */
    private static Map<Named, Integer> variations(Parts parts, Named list) {
        Map<Named, Integer> variations = new LinkedHashMap<>();
        for (PlaceholderObjectElement element : parts.variation.list(list.entity())) {
            Named prefab = parts.prefabs.prefabOf(element.prefab);
            if (prefab != null && prefab.isDefined)
                variations.merge(prefab, element.probability, (old, now) -> now < 0 ? old : now);
        }
        return variations;
    }

    /** A weight out of range has already failed the mod that wrote it, but it stays in the city. */
    private static int weigh(Parts parts, Named prefab, int inList) {
        int weight = inList >= 0
                ? inList
                : Objects.requireNonNullElseGet(parts.spawnable.find(prefab.entity()), SpawnableObjectData::new)
                        .probability;
        return Math.max(0, Math.min(weight, SpawnableObjectData.MAX_PROBABILITY));
    }

    private static List<Group> conditions(Pass pass, Named prefab, @Nullable Named theme) {
        Set<Entity> themes = new HashSet<>();
        for (Named step = theme; step != null && themes.add(step.entity()); ) step = pass.parts.prefabs.of(step.parent);
        return pass.parts.requirement.list(prefab.entity()).stream()
                .collect(groupingBy(element -> element.group, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(group -> group.stream().noneMatch(member -> themes.contains(member.requirement)))
                .map(group -> group(pass, group))
                .toList();
    }

    private static Group group(Pass pass, List<ObjectRequirementElement> elements) {
        List<Named> members = elements.stream()
                .map(member -> pass.parts.prefabs.of(member.requirement))
                .filter(Objects::nonNull)
                .toList();
        return new Group(
                members.isEmpty()
                        ? List.of(ABSENT)
                        : members.stream().map(Named::id).toList(),
                members.stream()
                        .map(pass.hooks.conditions::get)
                        .filter(hook -> hook != null && !hook.stopped)
                        .toList());
    }
}
