package dev.borough.host.ecs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Groups a phase's systems into waves that can each run at once. A system goes in the first wave after every earlier one
 * that it could tell from running beside it. The waves do not depend on the number of threads, so neither does the city.
 */
final class Waves {
    private Waves() {}

    static List<List<Running>> of(Order order) {
        List<List<Running>> waves = new ArrayList<>();
        int floor = 0;
        for (Running system : order.sorted()) {
            List<Running> predecessors = order.predecessors(system);
            int wave = waves.size();
            // What syncs changes structure, which every system before and after it could see.
            while (!system.plan.syncs
                    && wave > floor
                    && waves.get(wave - 1).stream()
                            .noneMatch(other -> predecessors.contains(other) || clash(other, system))) {
                wave--;
            }
            if (wave == waves.size()) waves.add(new ArrayList<>());
            waves.get(wave).add(system);
            if (system.plan.syncs) floor = wave + 1;
        }
        return waves;
    }

    private static boolean clash(Running a, Running b) {
        boolean mayShareObjects = a.plan.mod.equals(b.plan.mod) && !a.plan.concurrent && !b.plan.concurrent;
        boolean shareAService = a.access.providers.contains(b.plan.mod)
                || b.access.providers.contains(a.plan.mod)
                || !Collections.disjoint(a.access.providers, b.access.providers);
        return mayShareObjects || shareAService || a.access.conflictsWith(b.access);
    }
}
