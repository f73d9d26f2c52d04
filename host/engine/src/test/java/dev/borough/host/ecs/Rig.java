package dev.borough.host.ecs;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Derived;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.Systems;
import dev.borough.host.ecs.access.Workers;
import dev.borough.host.ecs.storage.Hasher;
import dev.borough.host.ecs.storage.Invariants;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.link.Allocations;
import dev.borough.host.link.Guard;
import dev.borough.host.placeholder.Furnisher;
import dev.borough.host.problem.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;

/** A world and a scheduler with no loader before them, for the ECS's rules. Its systems are those of made-up mods. */
abstract class Rig {
    @Component("t:a")
    public static final class A {
        public int n;
    }

    @Component("t:b")
    public static final class B {
        public int n = 5;
    }

    @Component("t:tag")
    public static final class Tag {}

    @Component(value = "t:lamp", enableable = true)
    public static final class Lamp {
        public int n;
    }

    @Component("t:link")
    public static final class Link {
        public Entity to = Entity.NONE;
    }

    @Component(value = "t:item", buffer = true)
    public static final class Item {
        public int n;
        public Entity to = Entity.NONE;
    }

    @Derived
    @Component("t:shade")
    public static final class Shade {
        public int n;
    }

    @Component(value = "own:takeover", writeGroups = A.class)
    public static final class Takeover {}

    @Component(value = "t:smog", cellSize = 64)
    public static final class Smog {
        public float level = 1;
    }

    public enum Colour {
        RED,
        GREEN
    }

    @Component("t:all")
    public static final class AllKinds {
        public boolean z;
        public byte b;
        public short s;
        public char c;
        public int i;
        public long l;
        public float f;
        public double d;
        public Colour colour;
        public String text;
        public Entity entity;
    }

    final List<String> faults = new ArrayList<>();
    final List<Problem> warnings = new ArrayList<>();
    final List<Object> seen = Collections.synchronizedList(new ArrayList<>());
    EntityWorld world;
    private Roll roll;
    private Scheduler scheduler;

    Rig() {
        reset(2, 0);
    }

    /** Starts again, with an empty world and no systems. */
    final void reset(int threads, long seed) {
        if (world != null) world.workers.close();
        Registry registry = EntityWorld.newRegistry(List.of());
        Furnisher.declare(registry);
        List.of(
                        A.class,
                        B.class,
                        Tag.class,
                        Lamp.class,
                        Link.class,
                        Item.class,
                        Shade.class,
                        Takeover.class,
                        Smog.class,
                        AllKinds.class)
                .forEach(registry::declare);
        world = new EntityWorld(new Storage(registry), new Workers(threads), new Clock(seed, true));
        roll = new Roll(world, List::of);
        scheduler = null;
    }

    @AfterEach
    void checkAndClose() {
        Invariants.check(world.storage);
        world.workers.close();
    }

    Systems mod(String id) {
        return roll.forMod(id, true, () -> {});
    }

    /** A mod that has no use for post-update commands, and so may run beside others. */
    Systems quietMod(String id) {
        return roll.forMod(id, false, () -> {});
    }

    Systems.Registration system(String name, GameSystem.Factory factory) {
        return mod("m").add(name, Phase.FIXED_UPDATE, factory);
    }

    /** A system that only says that it ran. */
    GameSystem.Factory says(Object what) {
        return setup -> frame -> seen.add(what);
    }

    Scheduler scheduler() {
        if (scheduler == null) {
            scheduler = new Scheduler(world, GUARD, roll, () -> {}, warnings::add, fault -> {
                faults.add(fault.toProblem("1").message());
                scheduler.cast.stop(fault.mod());
            });
            scheduler.load();
        }
        return scheduler;
    }

    void tick(int ticks) {
        for (int i = 0; i < ticks; i++) scheduler().frame(1, Clock.TICK_SECONDS);
    }

    void record(Consumer<CommandBuffer> commands) {
        world.run(setup -> frame -> commands.accept(frame.commands()));
    }

    /** Entities whose {@code A.n} counts from 0. */
    void populate(int count) {
        record(commands -> IntStream.range(0, count).forEach(i -> commands.create(a(i))));
    }

    /** The {@code A.n} of what a query matches, in order. */
    List<Integer> matching(UnaryOperator<Query1.Builder<A>> filter) {
        List<Integer> found = new ArrayList<>();
        filter.apply(world.query().read(A.class)).build().forEach(a -> found.add(a.n));
        return found.stream().sorted().toList();
    }

    long hash() {
        return new Hasher(world.storage, world.storage::stableId).ofLoaded();
    }

    static A a(int n) {
        A a = new A();
        a.n = n;
        return a;
    }

    static B b(int n) {
        B b = new B();
        b.n = n;
        return b;
    }

    static Lamp lamp(int n) {
        Lamp lamp = new Lamp();
        lamp.n = n;
        return lamp;
    }

    static Link link(Entity to) {
        Link link = new Link();
        link.to = to;
        return link;
    }

    static Item item(int n, Entity to) {
        Item item = new Item();
        item.n = n;
        item.to = to;
        return item;
    }

    private static final Guard GUARD = new Guard(Duration.ofMinutes(1), fault -> {}, new Allocations());
}
