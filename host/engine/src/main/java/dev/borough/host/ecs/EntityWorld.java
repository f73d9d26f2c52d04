package dev.borough.host.ecs;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Phase;
import dev.borough.api.ecs.Query0;
import dev.borough.api.ecs.World;
import dev.borough.host.ecs.access.Access;
import dev.borough.host.ecs.access.Declarations;
import dev.borough.host.ecs.access.Extent;
import dev.borough.host.ecs.access.Services;
import dev.borough.host.ecs.access.Workers;
import dev.borough.host.ecs.command.Author;
import dev.borough.host.ecs.command.Commands;
import dev.borough.host.ecs.command.Playback;
import dev.borough.host.ecs.command.Waiting;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.CityTag;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Merger;
import dev.borough.host.ecs.storage.SectionTag;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Mix;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.ecs.type.Schema;
import dev.borough.host.problem.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The host's {@link World}. Each direct change is one command, played back at once, so both ways mean the same. */
public final class EntityWorld implements World {
    private static final String AUTHOR = Ids.ENGINE + ":world";

    public final Storage storage;
    public final Workers workers;
    public final Clock clock;
    public final Playback playback;
    public final Services services = new Services();

    /** Whether anybody looks at what systems draw. */
    public boolean isSketched;

    private final Access access;
    private final Commands commands;
    private final Entity city;
    private final Author author;

    /** The world that made this one, if it is a separate one. */
    private final @Nullable EntityWorld parent;

    /** Set while systems run. */
    boolean updating;

    /** Takes over a storage that is empty, or that a save has filled. */
    public EntityWorld(Storage storage, Workers workers, Clock clock) {
        this(storage, workers, clock, clock.author(AUTHOR), null);
    }

    private EntityWorld(Storage storage, Workers workers, Clock clock, Author author, @Nullable EntityWorld parent) {
        this.author = author;
        this.parent = parent;
        this.storage = storage;
        this.workers = workers;
        this.clock = clock;
        playback = new Playback(storage);
        access = newAccess("the world", true);
        commands = new Commands(access);
        List<Chunk> saved =
                Filter.of(storage, List.of(CityTag.class), List.of()).chunks();
        city = saved.isEmpty()
                ? edit(buffer -> buffer.createAs(Mix.of(Ids.ENGINE + ":city"), CityTag.class))
                : storage.entity(saved.get(0), 0);
    }

    /** A registry with the types that every world needs. */
    public static Registry newRegistry(List<Schema> saved) {
        Registry registry = new Registry(saved);
        registry.reserve(registry.declare(CityTag.class));
        registry.reserve(registry.declare(SectionTag.class));
        registry.hide(registry.declare(Waiting.Command.class));
        registry.declare(Extent.class);
        registry.leaveUnhashed(registry.declare(Journal.Entry.class));
        return registry;
    }

    public Access newAccess(String name, boolean free) {
        return new Access(storage, workers, name, free);
    }

    public Declarations declarations(Access owner) {
        return new Declarations(owner, city, services);
    }

    /** For the engine: records commands, plays them back, and returns the real entity for the one that it is given. */
    public Entity edit(Function<Commands, Entity> change) {
        requireIdle();
        try {
            return playback.play(commands, author, change.apply(commands));
        } finally {
            commands.clear();
            access.rewind();
        }
    }

    /** For the engine: records commands and plays them back. */
    public void apply(Consumer<Commands> change) {
        edit(buffer -> {
            change.accept(buffer);
            return Entity.NONE;
        });
    }

    private void apply(Entity entity, String purpose, Consumer<Commands> change) {
        if (!storage.exists(entity)) storage.require(entity, purpose);
        apply(change);
    }

    /** Gives an entity a component with its defaults, unless it has it. Unlike a command, it takes a grid too. */
    void ensure(Entity entity, Class<?> component) {
        ComponentType type = storage.registry.typeOf(component);
        apply(buffer -> buffer.add(entity, type, type.defaults, 0, false));
    }

    private void requireIdle() {
        if (updating || access.isIterating()) {
            throw new IllegalStateException(
                    "the world's structure cannot change while it is being iterated: record the change as a command");
        }
    }

    @Override
    public Entity create(Object... components) {
        return edit(buffer -> buffer.create(components));
    }

    @Override
    public Entity instantiate(Entity prefab) {
        storage.require(prefab, "make a copy");
        return edit(buffer -> buffer.instantiate(prefab));
    }

    @Override
    public void add(Entity entity, Object value) {
        apply(entity, "add to the components", buffer -> buffer.add(entity, value));
    }

    @Override
    public void add(Entity entity, Class<?> component) {
        add(entity, (Object) component);
    }

    @Override
    public void append(Entity entity, Object element) {
        apply(entity, "add to a buffer", buffer -> buffer.append(entity, element));
    }

    @Override
    public void remove(Entity entity, Class<?> component) {
        apply(entity, "remove a component", buffer -> buffer.remove(entity, component));
    }

    @Override
    public void destroy(Entity entity) {
        apply(buffer -> buffer.destroy(entity));
    }

    @Override
    public boolean exists(Entity entity) {
        return storage.exists(entity);
    }

    @Override
    public boolean has(Entity entity, Class<?> component) {
        return new Column<>(storage, component).has(entity);
    }

    @Override
    public <T> T get(Entity entity, Class<T> component) {
        return declarations(access).read(component).get(entity);
    }

    @Override
    public <T> List<T> buffer(Entity entity, Class<T> element) {
        List<T> elements = new ArrayList<>();
        declarations(access).readBuffer(element).of(entity).forEach(elements::add);
        return elements;
    }

    @Override
    public long stableId(Entity entity) {
        storage.require(entity, "give the stable id");
        return storage.stableId(entity.handle());
    }

    @Override
    public Entity city() {
        return city;
    }

    @Override
    public Query0.Builder query() {
        return declarations(access).query();
    }

    @Override
    public void run(GameSystem.Factory system) {
        run(new Running(this, once(system), author)).playAll();
    }

    @Override
    public CommandBuffer newCommandBuffer() {
        return new Commands(newAccess("the system being run", true));
    }

    @Override
    public void run(GameSystem.Factory system, CommandBuffer buffer) {
        run(new Running(this, once(system), author, Commands.of(buffer, storage)));
    }

    private static SystemPlan once(GameSystem.Factory system) {
        return new SystemPlan(AUTHOR, Phase.FIXED_UPDATE, system);
    }

    private Running run(Running running) {
        requireIdle();
        running.setUp(null);
        running.prepare(Clock.TICK_SECONDS);
        updating = true;
        try {
            running.update(-1);
        } finally {
            updating = false;
        }
        return running;
    }

    @Override
    public void playBack(CommandBuffer buffer) {
        requireIdle();
        Commands recorded = Commands.of(buffer, storage);
        playback.play(recorded, author);
        recorded.access().rewind();
    }

    @Override
    public World newWorld() {
        Author own = new Author(AUTHOR + "/" + author.nextStableId());
        return new EntityWorld(storage.separate(), new Workers(1), new Clock(clock.seed, true), own, this);
    }

    @Override
    public UnaryOperator<Entity> moveIn(World other) {
        if (!(other instanceof EntityWorld separate) || separate.parent != this) {
            throw new IllegalArgumentException("only a world from this world's newWorld() can be moved in");
        }
        requireIdle();
        separate.requireIdle();
        Archetype held = separate.storage
                .chunkAt(separate.storage.require(separate.city, "move in"))
                .archetype();
        if (held.types.length > 1)
            throw new IllegalArgumentException("a separate world's singletons would be lost: " + held);
        LongUnaryOperator translate = Merger.move(separate.storage, storage, city);
        return entity -> new Entity(translate.applyAsLong(entity.handle()));
    }
}
