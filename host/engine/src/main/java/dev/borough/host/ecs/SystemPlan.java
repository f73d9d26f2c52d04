package dev.borough.host.ecs;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Systems;
import dev.borough.host.problem.Ids;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A system as its mod registered it. */
final class SystemPlan implements Systems.Registration {
    /** What runs a system. */
    enum Occasion {
        PHASE,
        EVENT,
        BAKE,
        PURGE,
        /** The engine calls it when it needs to. It only reads, and its commands may be dropped. */
        ERRAND
    }

    final String id;
    final String mod;
    final Phase phase;
    final GameSystem.Factory factory;
    final Set<String> before = new LinkedHashSet<>();
    final Set<String> after = new LinkedHashSet<>();
    Occasion occasion = Occasion.PHASE;

    /** For a handler, the class of its events. */
    @Nullable
    Class<?> event;

    int every = 1;

    @Nullable
    String replaces;

    boolean concurrent;
    boolean onMainThread;
    boolean predicted;

    /** Whether it may use post-update commands, which the systems after it must then see. */
    boolean syncs = true;

    boolean sealed;

    SystemPlan(String id, Phase phase, GameSystem.Factory factory) {
        this.id = id;
        this.phase = requireNonNull(phase);
        this.factory = requireNonNull(factory);
        mod = Ids.modOf(id);
    }

    /** The engine's own systems change structure as they go, so each runs alone. */
    boolean isEngine() {
        return mod.equals(Ids.ENGINE);
    }

    private SystemPlan set(Runnable change) {
        if (sealed) throw new IllegalStateException("system " + id + " can be arranged only during set-up");
        change.run();
        return this;
    }

    @Override
    public SystemPlan before(String systemId) {
        return set(() -> before.add(Ids.qualify(mod, systemId)));
    }

    @Override
    public SystemPlan after(String systemId) {
        return set(() -> after.add(Ids.qualify(mod, systemId)));
    }

    @Override
    public SystemPlan every(int ticks) {
        if (ticks < 1 || phase != Phase.FIXED_UPDATE) {
            throw new IllegalArgumentException("system " + id + ": every takes 1 or more ticks, in FIXED_UPDATE only");
        }
        return set(() -> every = ticks);
    }

    @Override
    public SystemPlan replaces(String systemId) {
        return set(() -> replaces = foreign(mod, systemId));
    }

    @Override
    public SystemPlan concurrent() {
        return set(() -> concurrent = true);
    }

    @Override
    public SystemPlan onMainThread() {
        return set(() -> onMainThread = true);
    }

    @Override
    public SystemPlan predicted() {
        return set(() -> predicted = true);
    }

    /** Returns the id, if it is one that a mod may disable or replace. */
    static String foreign(String mod, String systemId) {
        String owner = Ids.modOf(Ids.qualify(mod, systemId));
        if (owner.equals(mod) || owner.equals(Ids.ENGINE)) {
            throw new IllegalArgumentException(
                    "only another mod's system can be disabled or replaced, not " + systemId);
        }
        return systemId;
    }
}
