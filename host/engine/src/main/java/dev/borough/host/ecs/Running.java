package dev.borough.host.ecs;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Rng;
import dev.borough.host.ecs.access.Access;
import dev.borough.host.ecs.access.Declarations;
import dev.borough.host.ecs.access.Workers;
import dev.borough.host.ecs.command.Author;
import dev.borough.host.ecs.command.Commands;
import dev.borough.host.ecs.command.Playback;
import dev.borough.host.ecs.type.Mix;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A system in a city: its instance, its buffers and its running costs. It is the system's {@link Frame} too. */
final class Running implements Frame {
    /** Below this, waking another thread costs more than it saves. */
    private static final long SMALL_NANOS = 40_000;

    final SystemPlan plan;
    final Access access;

    /** The mods that have disabled or replaced it, and are still running. */
    final Set<String> suppressors = new HashSet<>();

    boolean stopped;

    @Nullable
    Throwable failure;

    private final EntityWorld world;
    private final Author author;
    private final Declarations declarations;
    private final Commands endOfPhase;
    private final Commands postUpdate;
    private GameSystem system = frame -> {};
    private @Nullable Rng random;
    private float deltaTime;
    private long version;

    private long runs;
    private long nanos;
    private long recentNanos;
    private long allocated;
    private long played;
    private long skipped;
    private long visited;

    Running(EntityWorld world, SystemPlan plan) {
        this.world = world;
        this.plan = plan;
        author = world.clock.author(plan.id);
        access = world.newAccess("system " + plan.id, false);
        declarations = new Declarations(access, world.city());
        endOfPhase = new Commands(access);
        postUpdate = new Commands(access);
    }

    /** Runs the mod's factory. */
    void setUp() {
        system = requireNonNull(plan.factory.create(declarations), "the factory returned no system");
        access.endSetUp();
        declarations.singletons().forEach(singleton -> world.add(world.city(), singleton));
    }

    boolean isDue() {
        return !stopped && suppressors.isEmpty() && world.clock.tick % plan.every == 0;
    }

    boolean isSmall() {
        return plan.onMainThread || recentNanos < SMALL_NANOS;
    }

    /** The part of an update that must happen in order, on the main thread. */
    void prepare(float seconds) {
        deltaTime = seconds * plan.every;
        version = world.storage.nextVersion();
    }

    void update() {
        update(author.lastRun);
    }

    /** Runs the mod's code. If that throws, the update's commands are dropped. */
    void update(long lastRun) {
        long start = System.nanoTime();
        long bytes = Workers.allocated();
        random = null;
        access.rewind();
        access.begin(version, lastRun);
        try {
            if (!declarations.areRequirementsMet()) return;
            runs++;
            system.update(this);
            author.lastRun = version;
        } catch (Throwable thrown) {
            dropCommands();
            throw thrown;
        } finally {
            access.end();
            visited += access.visited();
            allocated += Workers.allocated() - bytes + access.allocatedElsewhere();
            long took = System.nanoTime() - start;
            nanos += took;
            recentNanos = (3 * recentNanos + took) / 4;
        }
    }

    void dropCommands() {
        endOfPhase.clear();
        postUpdate.clear();
    }

    void playPostUpdate() {
        play(postUpdate);
    }

    void playEndOfPhase() {
        play(endOfPhase);
    }

    private void play(Commands commands) {
        if (commands.isEmpty()) {
            commands.clear();
            return;
        }
        long start = System.nanoTime();
        long bytes = Workers.allocated();
        Playback.Tally tally = world.playback.play(commands, author);
        played += tally.played();
        skipped += tally.skipped();
        allocated += Workers.allocated() - bytes;
        nanos += System.nanoTime() - start;
    }

    Cost cost() {
        return new Cost(plan.id, runs, nanos, allocated, played, skipped, visited);
    }

    @Override
    public float deltaTime() {
        return deltaTime;
    }

    @Override
    public long tick() {
        return world.clock.tick;
    }

    @Override
    public boolean isNewGame() {
        return world.clock.isNewGame;
    }

    @Override
    public boolean isNewToMod() {
        return !world.clock.knownMods.contains(plan.mod);
    }

    @Override
    public CommandBuffer commands() {
        return endOfPhase;
    }

    @Override
    public CommandBuffer postUpdateCommands() {
        return postUpdate;
    }

    @Override
    public Rng random() {
        access.requireSerial("frame.random(), rather than frame.random(entity),");
        if (random == null) random = new Rng(randomKey());
        return random;
    }

    @Override
    public Rng random(Entity entity) {
        return new Rng(Mix.of(randomKey(), stableId(entity)));
    }

    private long randomKey() {
        return Mix.of(Mix.of(world.clock.seed, author.key()), world.clock.tick);
    }

    @Override
    public boolean exists(Entity entity) {
        access.requireRunning("this frame");
        return world.exists(entity);
    }

    @Override
    public long stableId(Entity entity) {
        access.requireRunning("this frame");
        return world.stableId(entity);
    }
}
