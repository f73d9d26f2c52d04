package dev.borough.host.ecs;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Phase;
import dev.borough.host.link.Guard;
import dev.borough.host.link.ModFault;
import dev.borough.host.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs the systems, a phase at a time. */
public final class Scheduler {
    /** Is told after each step that may have changed the city. */
    public interface Observer {
        /** @param author gives the id of the system that changed a column, from the column's version */
        void stepped(LongFunction<String> author);
    }

    public @Nullable Observer observer;

    /** Runs at the start of {@code INPUT}. */
    public Runnable input = () -> {};

    public final Cast cast;

    private final EntityWorld world;
    private final Consumer<ModFault> faults;
    private final Consumer<Running> update;
    private final Mail mail;
    private final List<Running> small = new ArrayList<>();
    private final List<Running> large = new ArrayList<>();

    /**
     * Makes every system on the roll.
     *
     * @param settle the engine's work at the end of the load, of each tick and of each frame
     * @param faults is told of each failure during a phase, and is to {@link Cast#stop} the mod or to throw
     * @throws ModFault if a system cannot be made, or the systems cannot be ordered
     */
    public Scheduler(
            EntityWorld world,
            Guard guard,
            Roll roll,
            Runnable settle,
            Consumer<Problem> warnings,
            Consumer<ModFault> faults) {
        this.world = world;
        this.faults = faults;
        update = system -> system.update(guard);
        cast = new Cast(world, guard, roll, settle, warnings);
        mail = roll.mail;
    }

    /** Runs the baking systems that this city has not had. */
    public void bake() {
        runEach(system -> system.plan.occasion == SystemPlan.Occasion.BAKE && !system.hasEverRun());
    }

    /** Runs a mod's clean-up. */
    public void purge(String mod) {
        runEach(system -> system.plan.occasion == SystemPlan.Occasion.PURGE && system.plan.mod.equals(mod));
        settle();
    }

    private void runEach(Predicate<Running> chosen) {
        cast.all()
                .filter(chosen)
                .forEach(system -> run(new Schedule(List.of(system), List.of(List.of(system))), Phase.LOAD, 0));
    }

    public void load() {
        run(Phase.LOAD, 0);
        settle();
    }

    /**
     * Runs one frame.
     *
     * @param ticks none when paused, and several in fast-forward
     * @param seconds the delta time of the phases outside ticks
     */
    public void frame(int ticks, float seconds) {
        run(Phase.EARLY_UPDATE, seconds);
        input.run();
        run(Phase.INPUT, seconds);
        for (int i = 0; i < ticks; i++) {
            run(Phase.FIXED_UPDATE, Clock.TICK_SECONDS);
            settle();
            world.clock.tick++;
        }
        run(Phase.UPDATE, seconds);
        run(Phase.LATE_UPDATE, seconds);
        settle();
    }

    /**
     * Runs an errand, whose commands then wait for {@link #commit} or {@link #drop}. Returns false if it failed.
     *
     * @param turn keys its random numbers
     */
    public boolean call(String errand, int turn) {
        Running system = cast.get(errand);
        system.frame.turn = turn;
        system.prepare(0);
        attempt(system, update);
        boolean isSound = system.failure == null;
        report(system);
        return isSound;
    }

    /** Ends an errand as a phase ends, and settles the city. */
    public void commit(String errand) {
        Running system = cast.get(errand);
        play(system, Running::playAll);
        deliverMail(~system.frame.turn << Byte.SIZE, 0);
        settle();
    }

    public void drop(String errand) {
        cast.get(errand).dropCommands();
    }

    public void settle() {
        cast.closing.prepare(0);
        cast.closing.update();
        observe(cast.closing);
        cast.trimJournal();
    }

    private void run(Phase phase, float seconds) {
        run(cast.scheduleOf(phase), phase, seconds);
    }

    private void run(Schedule schedule, Phase phase, float seconds) {
        for (int i = 0; i < schedule.waves().size(); i++) run(schedule.waves().get(i), seconds);
        for (int i = 0; i < schedule.order().size(); i++) play(schedule.order().get(i), Running::playEndOfPhase);
        deliverMail(phase.name().hashCode(), seconds);
    }

    private void deliverMail(int turn, float seconds) {
        while (mail.nextRound()) cast.handlers.forEach(handler -> deliver(handler, turn, seconds));
    }

    private void deliver(Running handler, int turn, float seconds) {
        Class<?> event = requireNonNull(handler.plan.event);
        if (!handler.isActive() || mail.of(event).isEmpty()) return;
        handler.frame.turn = turn + mail.round();
        run(List.of(handler), seconds);
        play(handler, running -> mail.answer(event, running::playEndOfPhase));
    }

    private void run(List<Running> wave, float seconds) {
        small.clear();
        large.clear();
        for (int i = 0; i < wave.size(); i++) {
            Running system = wave.get(i);
            if (!system.isDue()) continue;
            system.prepare(seconds);
            if (system.plan.isEngine()) system.update();
            else (system.isSmall() ? small : large).add(system);
        }
        world.updating = true;
        try {
            for (int i = 0; i < small.size(); i++) attempt(small.get(i), update);
            if (large.size() == 1) attempt(large.get(0), update);
            else if (large.size() > 1) world.workers.run(large.size(), i -> attempt(large.get(i), update));
        } finally {
            world.updating = false;
        }
        if (observer != null)
            observer.stepped(stamp -> wave.stream()
                    .filter(system -> system.stamped(stamp))
                    .findFirst()
                    .orElse(wave.get(0))
                    .plan
                    .id);
        for (int i = 0; i < wave.size(); i++) play(wave.get(i), Running::playPostUpdate);
    }

    private void play(Running system, Consumer<Running> playback) {
        boolean changes = system.hasCommands();
        attempt(system, playback);
        if (changes) observe(system);
        report(system);
    }

    private void observe(Running system) {
        if (observer != null) observer.stepped(stamp -> system.plan.id);
    }

    private static void attempt(Running system, Consumer<Running> work) {
        try {
            work.accept(system);
        } catch (Throwable thrown) {
            system.failure = thrown;
            system.dropCommands();
        }
    }

    /** Failures are told in system order, on the main thread, however the threads ran. */
    private void report(Running system) {
        Throwable failure = system.failure;
        if (failure == null) return;
        system.failure = null;
        faults.accept(system.blame.settle(Guard.fault(system.plan.mod, system.activity(), failure)));
    }
}
