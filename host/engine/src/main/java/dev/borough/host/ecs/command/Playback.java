package dev.borough.host.ecs.command;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Prefab;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.ComponentType;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plays command buffers back. A batch is as many commands as can be read without looking at storage's values: reading
 * them settles each entity's archetype, and {@code finishBatch} then does the work.
 */
public final class Playback {
    /**
     * What one playback did.
     *
     * @param skipped the commands whose entity had gone
     */
    public record Tally(long played, long skipped) {
        public static final Tally NOTHING = new Tally(0, 0);
    }

    private final Storage storage;
    private final Moves moves;
    private final Values values;
    private final Instances instances;

    public Playback(Storage storage) {
        this.storage = storage;
        moves = new Moves(storage);
        values = new Values(storage);
        instances = new Instances(storage);
    }

    public Tally play(Commands commands, Author author) {
        return play(commands, author, resolve -> {});
    }

    /**
     * Plays a buffer back and empties it. If a command is refused, those before it have been played.
     *
     * @param created is given the way from the buffer's deferred entities to real ones
     */
    public Tally play(Commands commands, Author author, Consumer<UnaryOperator<Entity>> created) {
        try {
            if (commands.isEmpty()) return Tally.NOTHING;
            storage.nextVersion();
            long played = 0;
            long skipped = 0;
            for (int i = 0; i < commands.segments.end(); i++) {
                Recording recording = commands.segments.get(i);
                if (recording == null || recording.size == 0) continue;
                Reading reading = new Reading(commands.segments, recording, author);
                reading.play();
                played += reading.played;
                skipped += reading.skipped;
            }
            created.accept(entity -> new Entity(commands.segments.resolve(entity.handle())));
            return new Tally(played, skipped);
        } finally {
            moves.clear();
            commands.clear();
        }
    }

    /** The city's own entity and its prefabs must stay, and stay what they are. */
    static boolean mayChangeReserved(Storage storage, int code, @Nullable ComponentType type) {
        return type != null && (code != Op.REMOVE || type != storage.registry.typeOf(Prefab.class));
    }

    /** One pass over one recording. */
    private final class Reading {
        private final Segments segments;
        private final Recording recording;
        private final Author author;

        /** By created entity: the archetype that it is bound for, while it waits to be placed. */
        private final int[] bound;

        private int created;
        private int placed;
        long played;
        long skipped;

        // The last op's work, which the next is very likely to repeat.
        private int lastOp = -1;
        private int lastFrom;
        private int lastTo;
        private @Nullable Staged lastStaged;

        Reading(Segments segments, Recording recording, Author author) {
            this.segments = segments;
            this.recording = recording;
            this.author = author;
            bound = new int[recording.created];
            if (recording.handles.length < recording.created) recording.handles = new long[recording.stableIds.length];
        }

        void play() {
            try {
                for (int i = 0; i < recording.size; i++) {
                    int op = recording.ops[i];
                    long target = recording.targets[i];
                    switch (Op.code(op)) {
                        case Op.CREATE -> create(recording.recipes.get(Op.argument(op)), (int) target);
                        case Op.INSTANTIATE -> instantiate(target, Op.argument(op));
                        case Op.QUERY -> {
                            finishBatch();
                            played += recording.queries.get(Op.argument(op)).play(storage, segments::resolve);
                        }
                        default -> change(op, target);
                    }
                }
            } finally {
                finishBatch();
            }
        }

        private void create(Recipe recipe, int count) {
            Arrays.fill(bound, created, created + count, recipe.archetype(storage).id);
            created += count;
            played += count;
            for (Operand operand : recipe.operands) {
                if (operand.staged != null) operand.staged.reached += count;
            }
        }

        private void change(int op, long target) {
            long number = target - recording.first;
            boolean waiting = target < 0 && number >= placed && number < created;
            int location = waiting ? 0 : storage.slots.locate(segments.resolve(target));
            int from = waiting ? bound[(int) number] : location == 0 ? Moves.GONE : moves.destination(location);
            if (op != lastOp || from != lastFrom) workOut(op, from);

            Staged staged = lastStaged;
            if (staged != null) {
                // Where the component is new, there is nothing to keep, or to append to.
                if (lastTo != from) staged.codes[staged.reached] = Op.ADD;
                staged.reached++;
            }
            if (from == Moves.GONE) {
                skipped++;
                return;
            }
            played++;
            if (waiting) bound[(int) number] = lastTo;
            else moves.bind(location, lastTo);
        }

        private void workOut(int op, int from) {
            int code = Op.code(op);
            ComponentType type = code == Op.DESTROY ? null : storage.registry.type(Op.argument(op));
            int to = from;
            if (from != Moves.GONE && code != Op.ENABLE && code != Op.DISABLE) {
                Archetype archetype = storage.archetypes.get(from);
                if (archetype.isReserved && !mayChangeReserved(storage, code, type)) {
                    throw new IllegalArgumentException("the city's own entity and its prefabs cannot be destroyed,"
                            + " and a prefab cannot lose its tag");
                }
                to = type == null ? Moves.GONE : storage.archetypes.change(archetype, type, code != Op.REMOVE).id;
            }
            lastStaged = type == null || code == Op.REMOVE ? null : recording.staged(type);
            lastOp = op;
            lastFrom = from;
            lastTo = to;
        }

        private void instantiate(long prefab, int count) {
            placeCreated();
            long source = segments.resolve(prefab);
            if (prefab < 0 || isUnsettled(source)) finishBatch();
            long[] stableIds = new long[count];
            for (int i = 0; i < count; i++) stableIds[i] = stableId(created + i);
            if (storage.slots.locate(source) == 0) {
                Arrays.fill(recording.handles, created, created + count, 0);
                skipped += count;
            } else {
                long[] copies = instances.copy(instances.groupOf(source), stableIds);
                System.arraycopy(copies, 0, recording.handles, created, count);
                played += count;
            }
            created += count;
            placed = created;
        }

        /** Whether this batch has a command for the prefab or for one of its linked entities. */
        private boolean isUnsettled(long prefab) {
            if (storage.slots.locate(prefab) == 0) return false;
            for (long member : instances.groupOf(prefab)) {
                if (moves.isTouched(storage.slots.locate(member))) return true;
            }
            return false;
        }

        private void finishBatch() {
            moves.apply();
            placeCreated();
            for (int i = 0; i < recording.staged.size(); i++) values.apply(recording.staged.get(i), segments);
        }

        private void placeCreated() {
            while (placed < created) {
                int archetype = bound[placed];
                int end = placed + 1;
                while (end < created && bound[end] == archetype) end++;
                if (archetype == Moves.GONE) {
                    Arrays.fill(recording.handles, placed, end, 0);
                    placed = end;
                } else {
                    storage.create(storage.archetypes.get(archetype), end - placed, this::identify);
                }
            }
        }

        private void identify(Chunk chunk, int from, int count) {
            for (int row = from; row < from + count; row++) {
                chunk.stableIds[row] = stableId(placed);
                recording.handles[placed++] = storage.slots.handle(chunk.indices[row]);
            }
        }

        private long stableId(int number) {
            return recording.stableIds[number] != 0 ? recording.stableIds[number] : author.nextStableId();
        }
    }
}
