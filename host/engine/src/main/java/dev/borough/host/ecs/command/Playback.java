package dev.borough.host.ecs.command;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Prefab;
import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Slots;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.ComponentType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays command buffers back. A batch is as many commands as can be read without looking at storage's values: reading
 * them settles each entity's archetype, and {@code finishBatch} then does the work.
 */
public final class Playback {
    /** The events of the buffers that have been played, until they are taken. */
    public final List<Object> events = new ArrayList<>();

    private final Storage storage;
    private final Moves moves;
    private final Births births;
    private final Values values;
    public final Instances instances;
    public final Waiting waiting;

    // The last op's work, which the next is very likely to repeat.
    private int lastOp = Op.NONE;
    private int lastFrom;
    private int lastTo;

    public Playback(Storage storage) {
        this.storage = storage;
        moves = new Moves(storage);
        births = new Births(storage);
        values = new Values(storage);
        instances = new Instances(storage);
        waiting = new Waiting(storage);
    }

    public void play(Commands commands, Author author) {
        play(commands, author, Entity.NONE);
    }

    /**
     * Plays a buffer back and empties it. If a command is refused, those before it have been played.
     *
     * @return the real entity for one that may be deferred
     */
    public Entity play(Commands commands, Author author, Entity wanted) {
        try {
            if (!commands.isEmpty()) storage.nextVersion();
            for (int i = 0; i < commands.segments.end(); i++) {
                Recording recording = commands.segments.get(i);
                if (recording == null) continue;
                if (recording.runCount > 0) play(commands.segments, recording, author);
                if (!recording.events.isEmpty()) events.addAll(recording.events);
            }
            return wanted.handle() < 0 ? new Entity(commands.segments.resolve(wanted.handle())) : wanted;
        } finally {
            moves.clear();
            births.end();
            commands.clear();
        }
    }

    /** The city's own entity and its prefabs must stay, and stay what they are. */
    static boolean mayChangeReserved(Storage storage, int code, @Nullable ComponentType type) {
        return type != null && (code != Op.REMOVE || type != storage.registry.typeOf(Prefab.class));
    }

    private void play(Segments segments, Recording recording, Author author) {
        births.begin(recording, segments.resolver);
        try {
            for (int run = 0; run < recording.runCount; run++) {
                int op = recording.op(run);
                int from = recording.targetsBefore(run);
                int to = recording.targetsBefore(run + 1);
                switch (Op.code(op)) {
                    case Op.CREATE -> {
                        int count = recording.createdBefore(run + 1) - recording.createdBefore(run);
                        births.create(recording, recording.recipes.get(Op.argument(op)), count, author);
                        author.played += count;
                    }
                    case Op.INSTANTIATE -> {
                        for (int i = from; i < to; i++)
                            instantiate(segments, recording, recording.targets[i], Op.argument(op), author);
                    }
                    case Op.QUERY -> {
                        finishBatch(segments, recording);
                        author.played += recording.queries.get(Op.argument(op)).play(storage, segments.resolver);
                    }
                    default -> change(segments, recording, op, from, to, author);
                }
            }
        } finally {
            finishBatch(segments, recording);
        }
    }

    /** Reads a run of commands that each have a target. */
    private void change(Segments segments, Recording recording, int op, int from, int to, Author author) {
        int code = Op.code(op);
        Staged staged = code == Op.DESTROY || code == Op.REMOVE
                ? null
                : recording.staged(storage.registry.type(Op.argument(op)));
        long[] targets = recording.targets;
        int row = staged == null ? 0 : staged.reach(targets, from, to - from, code) - from;
        byte[] codes = staged == null || code == Op.ADD ? null : staged.codes;
        Slots slots = storage.slots;
        int skipped = 0;
        for (int i = from, next; i < to; i = next) {
            next = i + 1;
            long target = targets[i];
            boolean waits = target < 0 && births.isWaiting(target - recording.first);
            int location = waits ? 0 : slots.locate(segments.resolve(target));
            Moves.Plan plan = location == 0 ? null : moves.plan(location);
            int source = plan != null
                    ? plan.destination(Chunk.rowOf(location))
                    : waits ? births.destination(Deferred.number(target)) : Moves.GONE;
            if (source == Moves.GONE) {
                if (slots.isUnloaded(target)) waiting.hold(target, op, staged, row + i);
                else skipped++;
                continue;
            }
            if (op != lastOp || source != lastFrom) workOut(op, source);
            if (plan == null) {
                births.bind(Deferred.number(target), lastTo);
            } else {
                plan.bind(Chunk.rowOf(location), lastTo);
                if (source == plan.archetype) next = plan.bindAll(slots, targets, next, to, lastTo);
            }
            // Where the component is new, there is nothing to keep, or to append to.
            if (codes != null && lastTo != source) Arrays.fill(codes, row + i, row + next, (byte) Op.ADD);
        }
        author.played += to - from - skipped;
        author.skipped += skipped;
    }

    private void workOut(int op, int from) {
        int code = Op.code(op);
        ComponentType type = code == Op.DESTROY ? null : storage.registry.type(Op.argument(op));
        Archetype archetype = storage.archetypes.get(from);
        if (archetype.isReserved && !mayChangeReserved(storage, code, type)) {
            throw new IllegalArgumentException(
                    "the city's own entity, its sections and its prefabs cannot be destroyed, and a prefab cannot lose its tag");
        }
        if (type == null) lastTo = Moves.GONE;
        else if (code == Op.ENABLE || code == Op.DISABLE) lastTo = from;
        else lastTo = storage.archetypes.change(archetype, type, code != Op.REMOVE).id;
        lastOp = op;
        lastFrom = from;
    }

    private void instantiate(Segments segments, Recording recording, long prefab, int count, Author author) {
        if (births.hasWaiting() || prefab < 0 || isUnsettled(prefab)) finishBatch(segments, recording);
        long source = segments.resolve(prefab);
        boolean exists = storage.slots.locate(source) != 0;
        births.instantiate(
                recording,
                count,
                author,
                ids -> exists
                        ? instances.copy(instances.groupOf(source), ids)
                        : LongStream.of(ids).map(id -> Slots.STALE).toArray());
        if (exists) author.played += count;
        else author.skipped += count;
    }

    /** Whether this batch may have a command for the prefab or for one of its linked entities. */
    private boolean isUnsettled(long prefab) {
        if (storage.slots.locate(prefab) == 0) return false;
        for (long member : instances.groupOf(prefab)) {
            int location = storage.slots.locate(member);
            if (moves.plan(location).mayBeTouched(Chunk.rowOf(location))) return true;
        }
        return false;
    }

    private void finishBatch(Segments segments, Recording recording) {
        moves.apply();
        births.place();
        for (int i = 0; i < recording.staged.size(); i++) values.apply(recording.staged.get(i), segments);
        waiting.keep();
    }
}
