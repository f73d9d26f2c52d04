package dev.borough.host.ecs.command;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Commands for entities that are not loaded. Each waits as a hidden entity that holds its value as an ordinary component,
 * so that it is saved and migrated like all else.
 */
public final class Waiting {
    /** What is to be done, with the one other component that its entity may have. */
    @Component("borough:waiting_command")
    public static final class Command {
        public Entity target = Entity.NONE;
        public int code;
        public long sequence;
    }

    private record Held(
            long target,
            int code,
            @Nullable ComponentType type,
            @Nullable Columns values,
            int row) {}

    private final Storage storage;
    private final Column<Command> commands;
    private final Filter carriers;
    private final List<Held> held = new ArrayList<>();

    Waiting(Storage storage) {
        this.storage = storage;
        commands = new Column<>(storage, Command.class);
        carriers = Filter.of(storage, List.of(Command.class), List.of());
    }

    /** The value is not looked at until {@link #keep}, since it may refer to entities that are yet to be placed. */
    void hold(long target, int op, @Nullable Staged staged, int row) {
        ComponentType type = Op.code(op) == Op.DESTROY ? null : storage.registry.type(Op.argument(op));
        held.add(new Held(target, Op.code(op), type, staged == null ? null : staged.values, row));
    }

    void keep() {
        for (int i = 0; i < held.size(); i++) keep(held.get(i));
        held.clear();
    }

    private void keep(Held order) {
        Command command = new Command();
        command.target = new Entity(order.target);
        command.code = order.code;
        command.sequence = storage.nextVersion();
        Archetype archetype =
                storage.archetypes.of(Stream.concat(Stream.of(commands.type), Stream.ofNullable(order.type))
                        .toList());
        storage.create(archetype, 1, (chunk, row, count) -> {
            chunk.stableIds[row] = 0;
            commands.binding.initialise(chunk.get(commands.type), row, command);
            if (order.type == null) return;
            if (order.values == null) order.type.defaults.fill(0, chunk.get(order.type), row, 1);
            else order.values.fill(order.row, chunk.get(order.type), row, 1);
        });
    }

    /** Records, in the order in which they came, the commands whose entities have been loaded. */
    public void release(Commands buffer) {
        Map<Long, Runnable> due = new TreeMap<>();
        for (Chunk chunk : carriers.chunks()) {
            ComponentType type = Stream.of(chunk.archetype().types)
                    .filter(other -> other != commands.type)
                    .findFirst()
                    .orElse(null);
            for (int row = 0; row < chunk.size(); row++) {
                Command command = commands.binding.get(chunk.get(commands.type), row);
                if (storage.slots.isUnloaded(command.target.handle())) continue;
                int at = row;
                due.put(command.sequence, () -> {
                    if (type == null) buffer.destroy(command.target);
                    else if (command.code == Op.REMOVE) buffer.remove(command.target, type);
                    else buffer.add(command.target, type, chunk.get(type), at, command.code);
                    buffer.destroy(storage.entity(chunk, at));
                });
            }
        }
        due.values().forEach(Runnable::run);
    }
}
