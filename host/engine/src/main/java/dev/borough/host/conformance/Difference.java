package dev.borough.host.conformance;

import dev.borough.host.game.Tracer;
import dev.borough.host.game.Tracer.Change;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts into words the first thing that two traces do differently. */
final class Difference {
    private Difference() {}

    static Optional<String> between(List<Change> plain, List<Change> tried, Trial trial) {
        int first = 0;
        while (first < plain.size() && first < tried.size() && plain.get(first).equals(tried.get(first))) first++;
        List<Change> plainRest = plain.subList(first, plain.size());
        List<Change> triedRest = tried.subList(first, tried.size());
        if (plainRest.isEmpty() && triedRest.isEmpty()) return Optional.empty();

        Change earliest = earlier(plainRest, triedRest);
        Map<String, String> expected = valuesAt(earliest, plainRest);
        Map<String, String> actual = valuesAt(earliest, triedRest);
        String field = Stream.concat(expected.keySet().stream(), actual.keySet().stream())
                .filter(name -> !Objects.equals(expected.get(name), actual.get(name)))
                .findFirst()
                .orElse(Tracer.WHOLE);
        return Optional.of("at tick %s, system %s left %s of entity %s %s %s, but %s %s"
                .formatted(
                        earliest.tick(),
                        earliest.system(),
                        earliest.component() + field,
                        earliest.entity() + (earliest.prefab() == null ? "" : " (" + earliest.prefab() + ")"),
                        state(field, actual),
                        trial.circumstances,
                        state(field, expected),
                        Trial.PLAIN.circumstances));
    }

    /** Of the next change in each: one that the other trace makes later on is not the one that is out of place. */
    private static Change earlier(List<Change> some, List<Change> others) {
        if (some.isEmpty() || others.isEmpty()) return (some.isEmpty() ? others : some).get(0);
        Change one = some.get(0);
        Change other = others.get(0);
        if (one.tick() != other.tick()) return one.tick() < other.tick() ? one : other;
        return others.stream().anyMatch(later -> isSameStep(one, later)) ? other : one;
    }

    private static Map<String, String> valuesAt(Change step, List<Change> rest) {
        return !rest.isEmpty() && isSameStep(step, rest.get(0)) ? rest.get(0).values() : Map.of();
    }

    private static boolean isSameStep(Change a, Change b) {
        return a.tick() == b.tick()
                && a.system().equals(b.system())
                && a.entity().equals(b.entity())
                && a.component().equals(b.component());
    }

    private static String state(String field, Map<String, String> values) {
        String value = values.get(field);
        return value == null ? "as it was" : field.equals(Tracer.WHOLE) ? value : "at " + value;
    }
}
