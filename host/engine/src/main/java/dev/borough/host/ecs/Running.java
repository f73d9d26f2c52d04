package dev.borough.host.ecs;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Subscription;
import dev.borough.host.ecs.access.Access;
import dev.borough.host.ecs.access.Declarations;
import dev.borough.host.ecs.command.Author;
import dev.borough.host.ecs.command.Commands;
import dev.borough.host.link.Allocations;
import dev.borough.host.link.Blame;
import dev.borough.host.link.Guard;
import dev.borough.host.link.ModFault;
import dev.borough.host.link.Polls;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A system in a city: its instance, and the running of its updates and commands. */
final class Running {
    final SystemPlan plan;
    final Access access;

    /** The mods that have disabled or replaced it, and are still running. */
    final Set<String> suppressors = new HashSet<>();

    final Blame blame;
    final SystemFrame frame;
    final Meter meter = new Meter();
    boolean stopped;

    boolean subscribes;

    @Nullable
    Throwable failure;

    private final Supplier<String> activity = this::activity;
    private final Runnable update = this::update;
    private final Runnable guarded = this::call;
    private final EntityWorld world;
    private final Author author;
    private final Declarations declarations;
    private final Commands endOfPhase;
    private final Commands postUpdate;
    private GameSystem system = nothing -> {};
    private long version;

    Running(EntityWorld world, SystemPlan plan, Author author) {
        this(world, plan, author, null);
    }

    /** @param shared takes the commands of both kinds, for the caller to play back */
    Running(EntityWorld world, SystemPlan plan, Author author, @Nullable Commands shared) {
        this.world = world;
        this.plan = plan;
        this.author = author;
        access = shared != null ? shared.access() : world.newAccess("system " + plan.id, false);
        access.isReadOnly = plan.occasion == SystemPlan.Occasion.ERRAND;
        declarations = world.declarations(access);
        blame = new Blame(plan.mod);
        endOfPhase = shared != null ? shared : new Commands(access);
        postUpdate = shared != null ? shared : new Commands(access);
        frame = new SystemFrame(world, plan.mod, author, endOfPhase, postUpdate);
    }

    /** Runs the mod's factory. Without a journal, the system cannot subscribe. */
    void setUp(@Nullable Supplier<Journal> journal) {
        if (journal != null) declarations.subscribeThrough(() -> subscribe(journal.get()));
        system = requireNonNull(plan.factory.create(declarations), "the factory returned no system");
        access.endSetUp();
        declarations.singletons().forEach(singleton -> world.ensure(world.city(), singleton));
    }

    private Subscription subscribe(Journal journal) {
        if (plan.phase == Phase.LOAD)
            throw new IllegalStateException(
                    "a LOAD system or a handler may never run again, so it cannot subscribe: use a query");
        subscribes = true;
        if (author.subscribed < 0) author.subscribed = world.storage.version();
        return journal.subscribe(access, this::seen);
    }

    /** The version up to which it has been told of objects. */
    long seen() {
        return Math.max(author.subscribed, author.lastRun);
    }

    /** In this city, before this start too. */
    boolean hasEverRun() {
        return author.lastRun >= 0;
    }

    boolean isActive() {
        return !stopped && suppressors.isEmpty();
    }

    boolean isDue() {
        return isActive() && (plan.every == 1 || world.clock.tick % plan.every == 0) && !isStarved();
    }

    boolean isStarved() {
        return declarations.isStarved();
    }

    boolean isSmall() {
        return plan.onMainThread || (meter.isSmall() && !world.workers.backwards);
    }

    /** Whether the latest update is the one that left this stamp on a column. */
    boolean stamped(long stamp) {
        return version == stamp;
    }

    boolean hasCommands() {
        return !endOfPhase.isEmpty() || !postUpdate.isEmpty();
    }

    /** The part of an update that must happen in order, on the main thread. */
    void prepare(float seconds) {
        frame.deltaTime = seconds * plan.every;
        version = world.storage.nextVersion();
    }

    /** Where a fault was, in words. */
    String activity() {
        return "in system " + plan.id + " at tick " + world.clock.tick;
    }

    /** The update of a mod's system. It throws a {@link ModFault} if it fails or takes too long. */
    void update(Guard guard) {
        guard.watch(frame.randomKey(), activity, guarded);
    }

    private void call() {
        Guard.call(plan.mod, activity, update);
    }

    /** An errand's change filters see everything, or a preview would change what the next call does. */
    void update() {
        update(access.isReadOnly ? -1 : author.lastRun);
    }

    /** Runs the mod's code. If that throws, the update's commands are dropped. */
    void update(long lastRun) {
        long start = System.nanoTime();
        long bytes = Allocations.ofThread();
        frame.begin();
        if (endOfPhase.isEmpty()) access.rewind();
        access.begin(version, lastRun);
        try {
            if (!declarations.areRequirementsMet()) return;
            meter.runs++;
            system.update(frame);
            Polls.returned(plan.mod);
            author.lastRun = version;
        } catch (Throwable thrown) {
            dropCommands();
            throw thrown;
        } finally {
            access.end();
            meter.updated(
                    System.nanoTime() - start,
                    Allocations.ofThread() - bytes + access.allocatedElsewhere(),
                    access.visited());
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

    void playAll() {
        playPostUpdate();
        playEndOfPhase();
    }

    private void play(Commands commands) {
        if (commands.isEmpty()) {
            commands.clear();
            return;
        }
        long start = System.nanoTime();
        long bytes = Allocations.ofThread();
        try {
            world.playback.play(commands, author);
        } finally {
            meter.charge(System.nanoTime() - start, Allocations.ofThread() - bytes);
        }
    }

    Cost cost() {
        return meter.cost(plan.id, author);
    }
}
