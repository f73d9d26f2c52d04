package dev.borough.host.ecs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.borough.host.link.ModFault;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sorts one phase's systems. Each comes in load order, but after all that must precede it, so {@code before} moves only
 * the system that asked. A replacement shares the place, and the constraints, of what it replaces.
 */
final class Order {
    private record Edge(Running earlier, Running asker) {}

    private final Map<String, Running> byId = new HashMap<>();
    private final Map<Running, List<Running>> places = new LinkedHashMap<>();
    private final Map<Running, List<Edge>> edges = new HashMap<>();
    private final Set<Running> sorted = new LinkedHashSet<>();

    /** @param systems in load order */
    Order(List<Running> systems) {
        systems.forEach(system -> byId.put(system.plan.id, system));
        systems.forEach(system -> places.computeIfAbsent(placeOf(system), key -> new ArrayList<>())
                .add(system));
        for (Running system : systems) {
            system.plan.after.forEach(id -> link(byId.get(id), system, system));
            system.plan.before.forEach(id -> link(system, byId.get(id), system));
        }
        Map<Running, Integer> rank = new HashMap<>();
        systems.forEach(system -> rank.put(system, rank.size()));
        edges.values().forEach(list -> list.sort(Comparator.comparing(edge -> rank.get(edge.earlier))));
        systems.stream().filter(places::containsKey).forEach(place -> visit(place, new LinkedHashMap<>(), rank));
    }

    List<Running> sorted() {
        return sorted.stream()
                .flatMap(place -> requireNonNull(places.get(place)).stream())
                .toList();
    }

    /** The systems that were told to finish before this one starts. */
    List<Running> predecessors(Running system) {
        return edges.getOrDefault(placeOf(system), List.of()).stream()
                .flatMap(edge -> requireNonNull(places.get(edge.earlier)).stream())
                .toList();
    }

    private Running placeOf(Running system) {
        Set<Running> seen = new HashSet<>();
        Running place = system;
        while (seen.add(place)) {
            Running replaced = byId.get(place.plan.replaces);
            if (replaced == null) return place;
            place = replaced;
        }
        throw new ModFault(system.plan.mod, "in set-up", "system " + system.plan.id + " replaces its own replacement");
    }

    private void link(@Nullable Running earlier, @Nullable Running later, Running asker) {
        if (earlier == null || later == null || (earlier != later && placeOf(earlier) == placeOf(later))) return;
        edges.computeIfAbsent(placeOf(later), key -> new ArrayList<>()).add(new Edge(placeOf(earlier), asker));
    }

    /** @param path the places on the way here, each with the edge that was followed out of it */
    private void visit(Running place, Map<Running, Edge> path, Map<Running, Integer> rank) {
        if (sorted.contains(place)) return;
        if (path.containsKey(place)) throw cycle(place, path, rank);
        for (Edge edge : edges.getOrDefault(place, List.of())) {
            path.put(place, edge);
            visit(edge.earlier, path, rank);
        }
        path.remove(place);
        sorted.add(place);
    }

    /** Blames the last-loaded mod that asked for part of the cycle. */
    private static ModFault cycle(Running start, Map<Running, Edge> path, Map<Running, Integer> rank) {
        List<Edge> loop = path.entrySet().stream()
                .dropWhile(entry -> entry.getKey() != start)
                .map(Map.Entry::getValue)
                .toList();
        Running culprit = Collections.max(loop.stream().map(Edge::asker).toList(), Comparator.comparing(rank::get));
        String route = start.plan.id
                + loop.stream().map(edge -> " after " + edge.earlier.plan.id).collect(joining());
        String mods = loop.stream()
                .map(edge -> edge.asker.plan.mod)
                .distinct()
                .sorted()
                .collect(joining(", "));
        return new ModFault(
                culprit.plan.mod,
                "in set-up",
                "systems are ordered in a cycle: " + route + " (asked for by " + mods + ")");
    }
}
