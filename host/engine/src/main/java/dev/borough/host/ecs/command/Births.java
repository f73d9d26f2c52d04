package dev.borough.host.ecs.command;

import static java.util.Objects.requireNonNull;

import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Slots;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The entities that one recording creates, from when their commands are read until they have their rows. */
final class Births implements Storage.Placed {
    private static final int MOST_KEPT = 1 << 17;

    private final Storage storage;
    private final List<Recipe> waiting = new ArrayList<>();

    // By the number of a created entity.
    private int[] destinations = new int[0];
    private long[] stableIds = new long[0];
    private long[] handles = new long[0];

    /** Those from {@link #placed} up to {@link #created} are waiting. */
    private int placed;

    private int created;
    private @Nullable Recipe placing;

    /** The rows, a chunk at a time, whose references may still be deferred. */
    private final List<Runnable> unresolved = new ArrayList<>();

    private LongUnaryOperator resolve = LongUnaryOperator.identity();

    Births(Storage storage) {
        this.storage = storage;
    }

    void begin(Recording recording, LongUnaryOperator resolver) {
        if (destinations.length < recording.created) {
            destinations = new int[recording.created];
            stableIds = new long[recording.created];
        }
        if (recording.handles.length < recording.created) recording.handles = new long[recording.created];
        handles = recording.handles;
        resolve = resolver;
        placed = 0;
        created = 0;
        waiting.clear();
        unresolved.clear();
    }

    /** Lets go of what belongs to the recording, and of what only a burst needs. */
    void end() {
        if (destinations.length > MOST_KEPT) {
            destinations = new int[0];
            stableIds = new long[0];
        }
        handles = stableIds;
        placing = null;
        resolve = LongUnaryOperator.identity();
    }

    void create(Recording recording, Recipe recipe, int count, Author author) {
        if (recipe.reached == recipe.placed) waiting.add(recipe);
        recipe.reach(created, count);
        Arrays.fill(destinations, created, created + count, recipe.archetype(storage).id);
        recording.identify(created, created + count, author, stableIds);
        created += count;
    }

    /**
     * Makes copies at once, so nothing may be waiting.
     *
     * @param copier gives the handles for some stable ids
     */
    void instantiate(Recording recording, int count, Author author, UnaryOperator<long[]> copier) {
        recording.identify(created, created + count, author, stableIds);
        System.arraycopy(
                copier.apply(Arrays.copyOfRange(stableIds, created, created + count)), 0, handles, created, count);
        created += count;
        placed = created;
    }

    boolean hasWaiting() {
        return placed < created;
    }

    boolean isWaiting(long number) {
        return number >= placed && number < created;
    }

    /** The id of the archetype that a waiting entity is bound for, or {@link Moves#GONE}. */
    int destination(int number) {
        return destinations[number];
    }

    void bind(int number, int destination) {
        destinations[number] = destination;
    }

    /** Gives each waiting entity its row, with the values that it was created with. */
    void place() {
        for (int i = 0; i < waiting.size(); i++) place(waiting.get(i));
        for (int i = 0; i < unresolved.size(); i++) unresolved.get(i).run();
        waiting.clear();
        unresolved.clear();
        placed = created;
    }

    private void place(Recipe recipe) {
        placing = recipe;
        int[] numbers = recipe.numbers;
        while (recipe.placed < recipe.reached) {
            int destination = destinations[numbers[recipe.placed]];
            int end = recipe.placed + 1;
            while (end < recipe.reached && destinations[numbers[end]] == destination) end++;
            if (destination != Moves.GONE)
                storage.create(storage.archetypes.get(destination), end - recipe.placed, this);
            for (; recipe.placed < end; recipe.placed++) handles[numbers[recipe.placed]] = Slots.STALE;
        }
    }

    @Override
    public void accept(Chunk chunk, int from, int count) {
        Recipe recipe = requireNonNull(placing);
        int first = recipe.placed;
        int[] numbers = recipe.numbers;
        Slots slots = storage.slots;
        int[] indices = chunk.indices;
        long[] ids = chunk.stableIds;
        int start = numbers[first];
        if (numbers[first + count - 1] - start == count - 1) {
            System.arraycopy(stableIds, start, ids, from, count);
            slots.handles(indices, from, handles, start, count);
        } else {
            for (int i = 0; i < count; i++) {
                ids[from + i] = stableIds[numbers[first + i]];
                handles[numbers[first + i]] = slots.handle(indices[from + i]);
            }
        }
        for (int i = 0; i < recipe.operands.length; i++) {
            ComponentType type = recipe.operands[i].type;
            Columns columns = chunk.find(type);
            if (columns == null) continue;
            recipe.values[i].move(first, columns, from, count);
            if (type.hasReferences) unresolved.add(() -> columns.remap(from, from + count, resolve));
        }
        recipe.placed += count;
    }
}
