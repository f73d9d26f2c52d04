package dev.borough.host.mods;

import static java.util.Objects.requireNonNull;

import dev.borough.host.problem.Ids;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.function.Function;

/** Sorts mods: the base game first, dependencies before their dependents, and otherwise as the player chose, or by id. */
final class LoadOrder {
    private final Map<String, Candidate> waiting;
    private final Map<String, List<String>> dependents = new HashMap<>();
    private final Map<String, Integer> unmet = new HashMap<>();
    private final PriorityQueue<String> ready;
    private final List<Candidate> sorted = new ArrayList<>();

    /** @param mods whose required dependencies are all among them */
    LoadOrder(Map<String, Candidate> mods, Choices choices) {
        Comparator<String> preference = Comparator.comparing((String id) -> !id.equals(Ids.BASE))
                .thenComparingInt(choices::rank)
                .thenComparing(id -> id);
        ready = new PriorityQueue<>(preference);
        waiting = new TreeMap<>(preference);
        waiting.putAll(mods);
        waiting.forEach((id, mod) -> {
            List<String> needs = mod.declared().stream()
                    .filter(waiting::containsKey)
                    .distinct()
                    .toList();
            needs.forEach(need ->
                    dependents.computeIfAbsent(need, key -> new ArrayList<>()).add(id));
            unmet.put(id, needs.size());
            if (needs.isEmpty()) ready.add(id);
        });
        do {
            while (!ready.isEmpty()) place(ready.remove());
            waiting.keySet().stream()
                    .filter(this::waitsOnlyInOptionalCycles)
                    .findFirst()
                    .ifPresent(ready::add);
        } while (!ready.isEmpty());
    }

    private void place(String id) {
        Candidate mod = waiting.remove(id);
        if (mod == null) return;
        sorted.add(mod);
        for (String dependent : dependents.getOrDefault(id, List.of())) {
            if (unmet.merge(dependent, -1, Integer::sum) == 0) ready.add(dependent);
        }
    }

    private boolean waitsOnlyInOptionalCycles(String id) {
        Candidate mod = requireNonNull(waiting.get(id));
        return mod.declared().stream()
                .filter(waiting::containsKey)
                .allMatch(need -> !mod.manifest().depends().containsKey(need)
                        && !route(need, id, Candidate::declared).isEmpty());
    }

    /** The shortest way from one waiting mod to another along their dependencies, with both ends, or none. */
    private List<String> route(String from, String to, Function<Candidate, Collection<String>> needs) {
        Map<String, String> cameFrom = new HashMap<>();
        Deque<String> queue = new ArrayDeque<>(List.of(from));
        while (!queue.isEmpty() && !cameFrom.containsKey(to)) {
            String step = queue.remove();
            for (String next : needs.apply(requireNonNull(waiting.get(step)))) {
                if (waiting.containsKey(next) && cameFrom.putIfAbsent(next, step) == null) queue.add(next);
            }
        }
        if (!cameFrom.containsKey(to)) return List.of();
        Deque<String> route = new ArrayDeque<>(List.of(to));
        do {
            route.push(requireNonNull(cameFrom.get(route.element())));
        } while (!route.element().equals(from));
        return List.copyOf(route);
    }

    List<Candidate> sorted() {
        return sorted;
    }

    /** The mods that require themselves, each with its way round. While there are any, {@link #sorted} is incomplete. */
    Map<Candidate, List<String>> cycles() {
        Map<Candidate, List<String>> cycles = new LinkedHashMap<>();
        waiting.forEach((id, mod) -> {
            List<String> route = route(id, id, step -> step.manifest().depends().keySet());
            if (!route.isEmpty()) cycles.put(mod, route);
        });
        return cycles;
    }
}
