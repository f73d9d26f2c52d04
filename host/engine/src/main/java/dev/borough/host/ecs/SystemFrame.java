package dev.borough.host.ecs;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.Rng;
import dev.borough.api.ecs.Sketch;
import dev.borough.host.ecs.access.Access;
import dev.borough.host.ecs.command.Author;
import dev.borough.host.ecs.command.Commands;
import dev.borough.host.ecs.type.Mix;
import org.jspecify.annotations.Nullable;

/** What one system is given for each of its updates. */
final class SystemFrame implements Frame {
    private static final String STREAM = "frame.random(), rather than frame.random(entity),";

    final Sketchbook sketch = new Sketchbook();
    float deltaTime;

    /** Tells a handler's or an errand's updates within one tick apart, for their random numbers. */
    int turn;

    private final EntityWorld world;
    private final String mod;
    private final Author author;
    private final Access access;
    private final Commands endOfPhase;
    private final Commands postUpdate;
    private @Nullable Rng random;

    SystemFrame(EntityWorld world, String mod, Author author, Commands endOfPhase, Commands postUpdate) {
        this.world = world;
        this.mod = mod;
        this.author = author;
        this.endOfPhase = endOfPhase;
        this.postUpdate = postUpdate;
        access = endOfPhase.access();
    }

    void begin() {
        random = null;
        sketch.turnPage(world.isSketched);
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
        return !world.clock.mods.containsKey(mod);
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
    public void send(Record event) {
        endOfPhase.send(event);
    }

    @Override
    public Sketch sketch() {
        access.requireRunning("this frame");
        return sketch;
    }

    @Override
    public Rng random() {
        access.requireSerial(STREAM);
        if (random != null) return random;
        random = new Rng(randomKey()) {
            @Override
            public long nextLong() {
                access.requireSerial(STREAM);
                return super.nextLong();
            }
        };
        return random;
    }

    @Override
    public Rng random(Entity entity) {
        return new Rng(Mix.of(randomKey(), stableId(entity)));
    }

    long randomKey() {
        return Mix.of(Mix.of(world.clock.seed, author.key() + turn), world.clock.tick);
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
