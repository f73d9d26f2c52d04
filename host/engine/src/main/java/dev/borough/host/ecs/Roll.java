package dev.borough.host.ecs;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.EventHandler;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Systems;
import dev.borough.api.save.BakingSystem;
import dev.borough.api.save.Saves;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The systems that have been registered, in load order, and which mods have disabled or replaced which. */
public final class Roll {
    final Map<String, SystemPlan> plans = new LinkedHashMap<>();
    private final Map<String, Set<String>> disabledBy = new LinkedHashMap<>();
    private final Set<String> mods = new HashSet<>(Set.of(Ids.ENGINE));
    final Mail mail;
    private final Supplier<List<Entity>> sections;
    private boolean sealed;

    /** @param sections gives their meta entities */
    public Roll(EntityWorld world, Supplier<List<Entity>> sections) {
        this.sections = sections;
        mail = new Mail(world.playback.events);
    }

    /**
     * Where a mod registers its systems.
     *
     * @param syncs whether its code can reach post-update commands
     * @param requireSetUp fails once the mod's set-up is over
     */
    public Systems forMod(String mod, boolean syncs, Runnable requireSetUp) {
        mods.add(mod);
        return new Systems() {
            @Override
            public SystemPlan add(String name, Phase phase, GameSystem.Factory factory) {
                requireSetUp.run();
                if (!Ids.isName(name)) {
                    throw new IllegalArgumentException(
                            "a system cannot be named " + Text.quote(name) + ": " + Ids.NAME_RULE);
                }
                SystemPlan plan = put(new SystemPlan(Ids.qualify(mod, name), phase, factory));
                plan.syncs = syncs;
                return plan;
            }

            @Override
            public <E extends Record> void on(String name, Class<E> event, EventHandler.Factory<E> factory) {
                SystemPlan plan = add(name, Phase.LOAD, setup -> {
                    EventHandler<E> handler = requireNonNull(factory.create(setup), "the factory returned no handler");
                    return frame -> mail.of(event).forEach(each -> handler.handle(event.cast(each), frame));
                });
                plan.occasion = SystemPlan.Occasion.EVENT;
                plan.event = requireNonNull(event);
            }

            @Override
            public void disable(String systemId) {
                requireSetUp.run();
                disabledBy
                        .computeIfAbsent(SystemPlan.foreign(mod, systemId), id -> new LinkedHashSet<>())
                        .add(mod);
            }
        };
    }

    /** @param systems what {@link #forMod} gave */
    public Saves savesFor(Systems systems) {
        return new Saves() {
            @Override
            public void onBake(String name, BakingSystem.Factory factory) {
                add(systems, name, SystemPlan.Occasion.BAKE, setup -> {
                    BakingSystem baker = requireNonNull(factory.create(setup), "the factory returned no system");
                    return frame -> sections.get().forEach(section -> baker.bake(section, frame));
                });
            }

            @Override
            public void onPurge(String name, GameSystem.Factory factory) {
                add(systems, name, SystemPlan.Occasion.PURGE, factory);
            }
        };
    }

    /**
     * Adds a system for {@link Scheduler#call}.
     *
     * @param systems what {@link #forMod} gave
     */
    public void addErrand(Systems systems, String name, GameSystem.Factory factory) {
        add(systems, name, SystemPlan.Occasion.ERRAND, factory);
    }

    private static void add(Systems systems, String name, SystemPlan.Occasion occasion, GameSystem.Factory factory) {
        ((SystemPlan) systems.add(name, Phase.LOAD, factory)).occasion = occasion;
    }

    /** So that no other system leaves a trace in a scene. */
    public void keepOnlyBakers() {
        plans.values().removeIf(plan -> plan.occasion != SystemPlan.Occasion.BAKE);
        disabledBy.keySet().retainAll(plans.keySet());
    }

    /** For a client. The others stay on the roll, so that what replaces or follows them still knows them. */
    public void runOnlyPredicted() {
        plans.values().stream()
                .filter(plan -> !plan.predicted && plan.occasion != SystemPlan.Occasion.ERRAND)
                .forEach(plan -> disabledBy
                        .computeIfAbsent(plan.id, id -> new LinkedHashSet<>())
                        .add(Ids.ENGINE));
    }

    /** Adds one of the engine's systems, after those added before it. */
    public void addStep(String id, Phase phase, Runnable step) {
        SystemPlan plan = new SystemPlan(id, phase, setup -> frame -> step.run());
        plans.values().stream().filter(SystemPlan::isEngine).forEach(earlier -> plan.after(earlier.id));
        put(plan);
    }

    private SystemPlan put(SystemPlan plan) {
        if (sealed) throw new IllegalStateException("systems can be added only during set-up");
        if (plans.putIfAbsent(plan.id, plan) != null) {
            throw new IllegalArgumentException("there are two systems named " + plan.id);
        }
        return plan;
    }

    /** Ends registration, and warns of each id that names no system of a mod that is present. */
    void seal(Consumer<Problem> warnings) {
        sealed = true;
        for (SystemPlan plan : plans.values()) {
            plan.sealed = true;
            Stream.of(plan.before.stream(), plan.after.stream(), Stream.ofNullable(plan.replaces))
                    .flatMap(ids -> ids)
                    .forEach(id -> warnIfUnknown(plan.mod, id, warnings));
        }
        disabledBy.forEach((id, disablers) -> disablers.forEach(mod -> warnIfUnknown(mod, id, warnings)));
    }

    private void warnIfUnknown(String mod, String id, Consumer<Problem> warnings) {
        if (plans.containsKey(id) || !mods.contains(Ids.modOf(id))) return;
        warnings.accept(Problem.warning(
                        Code.UNKNOWN_SYSTEM, "mod " + Text.quote(mod) + " names the unknown system " + Text.quote(id))
                .by(mod)
                .withFix(Text.suggest(id, plans.keySet(), "check the id against that mod's version")));
    }

    /** The mods that have disabled a system. */
    Set<String> disablersOf(String system) {
        return disabledBy.getOrDefault(system, Set.of());
    }
}
