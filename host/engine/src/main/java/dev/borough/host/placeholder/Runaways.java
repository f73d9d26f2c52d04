package dev.borough.host.placeholder;

import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Placeholder;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Slots;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the mod whose hooks answer each new object with another, before that has run for ever or filled the heap. */
final class Runaways {
    /** A map's owners, each with prefabs nested to the limit, need fewer rounds than this. */
    private static final int MOST_ROUNDS = 500;

    private static final int MOST_OBJECTS = 1_000_000;
    private static final int MOST_FOR_EACH_ENTITY = 8;

    /** What one mod may still ask for before the city is settled. */
    private static final class Allowance {
        int rounds = MOST_ROUNDS;
        long objects;
    }

    private final Slots slots;
    private final List<Filter> requests;
    private final Map<String, Allowance> allowances = new HashMap<>();

    Runaways(Parts parts) {
        slots = parts.storage.slots;
        requests = List.of(parts.living(List.of(CreationDefinition.class)), parts.living(List.of(Placeholder.class)));
    }

    /** Plays a mod's commands back, and then fails if they have asked for too many objects. */
    void watch(String mod, Runnable playback) {
        Allowance left = allowances.computeIfAbsent(mod, key -> new Allowance());
        if (left.rounds == MOST_ROUNDS) left.objects = MOST_OBJECTS + (long) MOST_FOR_EACH_ENTITY * slots.size();
        long before = pending();
        playback.run();
        long asked = pending() - before;
        if (asked <= 0) return;
        left.objects -= asked;
        if (--left.rounds < 0 || left.objects < 0)
            throw new IllegalStateException("it keeps creating objects for the objects that it created");
    }

    private long pending() {
        return requests.stream()
                .flatMap(filter -> filter.chunks().stream())
                .mapToLong(Chunk::size)
                .sum();
    }

    void reset() {
        allowances.clear();
    }
}
