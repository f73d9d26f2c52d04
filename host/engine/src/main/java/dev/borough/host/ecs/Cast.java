package dev.borough.host.ecs;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Phase;
import dev.borough.host.link.Guard;
import dev.borough.host.link.ModFault;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A city's systems: which there are, in what order, and which are stopped. */
public final class Cast {
    /** The engine's work at the end of the load, of each tick and of each frame. */
    final Running closing;

    final List<Running> handlers;

    private final EntityWorld world;
    private final Map<String, Running> systems = new LinkedHashMap<>();
    private final Map<Phase, Schedule> schedules = new EnumMap<>(Phase.class);
    private final List<Running> subscribers;
    private @Nullable Journal journal;

    Cast(EntityWorld world, Guard guard, Roll roll, Runnable settle, Consumer<Problem> warnings) {
        this.world = world;
        roll.seal(warnings);
        for (SystemPlan plan : roll.plans.values()) {
            Running system = new Running(world, plan, world.clock.author(plan.id));
            system.meter.account = guard.allocations.account(List.of(plan.mod));
            guard.run(plan.mod, "in the set-up of system " + plan.id, () -> system.setUp(this::journal));
            systems.put(plan.id, system);
        }
        suppress(roll, warnings);
        for (Phase phase : Phase.values()) {
            Order order = new Order(systems.values().stream()
                    .filter(system -> system.plan.phase == phase && system.plan.occasion == SystemPlan.Occasion.PHASE)
                    .toList());
            schedules.put(phase, new Schedule(order.sorted(), Waves.of(order)));
        }
        SystemPlan settling = new SystemPlan(Ids.ENGINE + ":settle", Phase.LATE_UPDATE, setup -> frame -> settle.run());
        closing = new Running(world, settling, world.clock.author(settling.id));
        closing.setUp(null);
        handlers = systems.values().stream()
                .filter(system -> system.plan.event != null)
                .toList();
        subscribers =
                systems.values().stream().filter(system -> system.subscribes).toList();
    }

    /** Nothing is recorded until a system subscribes. */
    private Journal journal() {
        if (journal == null) journal = new Journal(world);
        world.storage.watcher = journal;
        return journal;
    }

    /** Tells each system which mods keep it from running. */
    private void suppress(Roll roll, Consumer<Problem> warnings) {
        Map<String, List<Running>> replacements = new HashMap<>();
        for (Running system : systems.values()) {
            system.suppressors.addAll(roll.disablersOf(system.plan.id));
            Running replaced = systems.get(system.plan.replaces);
            if (replaced == null) continue;
            if (replaced.plan.occasion != SystemPlan.Occasion.PHASE)
                throw new ModFault(
                        system.plan.mod, "in set-up", replaced.plan.id + " runs in no phase, and can only be disabled");
            if (replaced.plan.phase != system.plan.phase) {
                throw new ModFault(
                        system.plan.mod,
                        "in set-up",
                        "system " + system.plan.id + " must be in " + replaced.plan.phase + " to replace "
                                + replaced.plan.id);
            }
            replaced.suppressors.add(system.plan.mod);
            List<Running> rivals = replacements.computeIfAbsent(replaced.plan.id, id -> new ArrayList<>());
            for (Running rival : rivals) {
                rival.suppressors.add(system.plan.mod);
                String message = rival.plan.id + " and " + system.plan.id + " both replace " + replaced.plan.id
                        + ", so " + rival.plan.id + " does not run";
                warnings.accept(Problem.warning(Code.SYSTEM_CONFLICT, message)
                        .by(system.plan.mod)
                        .withFix("keep only one of the mods " + rival.plan.mod + " and " + system.plan.mod));
            }
            rivals.add(system);
        }
    }

    /** Lets go of what every subscriber has seen. */
    void trimJournal() {
        if (journal == null) return;
        long seenByAll = world.storage.version();
        for (int i = 0; i < subscribers.size(); i++) {
            if (subscribers.get(i).isActive())
                seenByAll = Math.min(seenByAll, subscribers.get(i).seen());
        }
        journal.forget(seenByAll);
    }

    /** Stops a mod's systems for good. Those that it had disabled or replaced resume. */
    public void stop(String mod) {
        for (Running system : systems.values()) {
            system.stopped |= system.plan.mod.equals(mod);
            system.suppressors.remove(mod);
        }
        world.storage.registry.leaveWriteGroups(mod);
        world.services.stop(mod);
    }

    public Stream<Sketchbook.Mark> sketches() {
        return systems.values().stream()
                .filter(system -> system.isActive() && !system.isStarved())
                .flatMap(system -> system.frame.sketch.marks().stream());
    }

    public List<Cost> costs() {
        return Stream.concat(systems.values().stream(), Stream.of(closing))
                .map(Running::cost)
                .toList();
    }

    /** The ids of a mod's systems that have not run since this start. A clean-up is not meant to. */
    public List<String> idle(String mod) {
        return systems.values().stream()
                .filter(system -> system.plan.mod.equals(mod)
                        && system.plan.occasion != SystemPlan.Occasion.PURGE
                        && system.meter.runs == 0)
                .map(system -> system.plan.id)
                .toList();
    }

    /** Whether one has run since this start, and so may be holding handles. Baking systems are over by then. */
    public boolean hasRunAModsSystem() {
        return systems.values().stream()
                .anyMatch(system -> !system.plan.isEngine()
                        && system.plan.occasion != SystemPlan.Occasion.BAKE
                        && system.meter.runs > 0);
    }

    public boolean isActive(String system) {
        return get(system).isActive();
    }

    Running get(String id) {
        return requireNonNull(systems.get(id));
    }

    Stream<Running> all() {
        return systems.values().stream();
    }

    Schedule scheduleOf(Phase phase) {
        return requireNonNull(schedules.get(phase));
    }
}
